import clsx from 'clsx';
import type { RowOf } from '../../../../console';
import { asRow, FieldValue, useCatalog, useLocalize, useSourceOfType, type Field } from '../../../../fields';
import { Icon, Time } from '../../../../ui';
import { usePlayerText } from '../messages';
import { FactList } from './fact-list';
import { factsOf } from './facts';
import { StateWrites } from './state-writes';

/** A kind that is not here takes the icon of its action. */
const ICONS: Partial<Record<string, string>> = {
  register: 'user-plus',
  signIn: 'log-in',
  signInWithDevice: 'smartphone',
  signInWithRecoveryCode: 'ticket',
  signInWithIdentity: 'log-in',
  linkIdentity: 'link',
  requestErasure: 'trash-2',
  cancelErasure: 'undo-2',
  unlinkIdentity: 'x',
  signOut: 'log-out',
  attachUsername: 'user',
  changePassword: 'key-round',
  resetPassword: 'key-round',
  setEmail: 'mail',
  kickPlayer: 'log-out',
  banPlayer: 'ban',
  createCharacter: 'sword',
  deleteCharacter: 'trash-2',
  editCharacterSave: 'pencil',
  restoreCharacterSave: 'history',
  repair: 'hammer',
  transact: 'coins',
  payment: 'credit-card',
  recordPayment: 'credit-card',
  paymentDelivered: 'gift',
  paymentRefunded: 'undo-2',
  recordPaymentRefund: 'undo-2',
  paymentRefundReversed: 'redo-2',
  removeItem: 'backpack',
  addStaffNote: 'message-square',
  exportPlayerData: 'download',
};
const SANCTIONS = ['kickPlayer', 'banPlayer', 'changeBan', 'scheduleErasure'];
const ADDRESS: Field = { name: 'address', type: 'id', label: { en: 'IP', zh: 'IP' }, required: false };

export function TimelineItem({ entry }: { entry: RowOf<'timeline'> }) {
  const { kind, actorName, reason, targetType, targetId, address } = entry;
  const t = usePlayerText();
  const localize = useLocalize();
  const catalog = useCatalog();
  const action = catalog.describe('mutation', kind);
  const target = useSourceOfType(targetType ?? undefined);
  const related = catalog.resources.filter(({ typeName }) => ['Account', 'Identity', 'StaffNote'].includes(typeName));
  const state = catalog.panels.find(({ source }) => source.isPlayerState && source.typeName === targetType)?.source;
  const stateId = state?.list && state.fields.find(({ name }) => name === 'id');
  const fields = [
    state?.fields ?? [],
    target?.fields ?? [],
    ...related.map((source) => source.fields),
    action?.arguments ?? [],
    action?.result.fields ?? [],
  ].flat();
  const isTransaction = kind === 'transact';
  const toldElsewhere = isTransaction ? ['state'] : targetType === 'Payment' ? ['transactionId', 'currency'] : [];
  const facts = [
    ...factsOf(entry).filter(({ name }) => !toldElsewhere.includes(name)),
    ...(address ? [{ name: 'address', value: address }] : []),
  ];
  const staffTone = SANCTIONS.includes(kind) ? 'bg-danger-soft text-danger' : 'bg-accent-soft text-accent';
  return (
    <li className="group relative flex gap-3 pb-4 last:pb-0">
      <span className="absolute top-7 bottom-0 left-3.5 border-l group-last:hidden" />
      <span
        className={clsx(
          'grid size-7 shrink-0 place-items-center rounded-full',
          actorName ? staffTone : 'bg-hover text-muted',
        )}
      >
        <Icon name={ICONS[kind] ?? action?.icon ?? 'activity'} className="size-3.5" />
      </span>
      <div className="min-w-0 flex-1 space-y-1 pt-1">
        <div className="flex flex-wrap items-baseline gap-x-2">
          <span className="font-medium">{localize(entry.label)}</span>
          {target?.detail && target.typeName !== 'Account' && targetId && (
            <FieldValue
              field={{
                name: 'id',
                type: 'reference',
                reference: target.typeName,
                label: target.singular,
                required: true,
              }}
              value={targetId}
            />
          )}
          {stateId && <FieldValue field={stateId} value={targetId} />}
          {actorName && <span className="text-muted">{t('by', { name: actorName })}</span>}
          <span className="text-xs text-muted max-sm:w-full sm:ml-auto">
            <Time value={entry.at} />
          </span>
        </div>
        {reason && <p className="border-l-2 border-line-strong pl-2 whitespace-pre-wrap wrap-anywhere">{reason}</p>}
        <FactList facts={facts} fields={[...fields, ADDRESS]} />
        {isTransaction && <StateWrites writes={asRow(entry.details).state} />}
      </div>
    </li>
  );
}
