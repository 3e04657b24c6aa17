import type { ReactNode } from 'react';
import type { ActionFormProps } from '../../../console';
import { asText, FieldGrid, type Field } from '../../../fields';
import { partsOf, RewardParts } from './amounts';
import { BalanceChanges, BeforeAndAfter, Ceiling, useWallets } from './consequence';
import { useEconomyText } from './messages';
import { Named } from './named';
import { OwnerContext, useCharacters, withOwnCharacters } from './own-character';

/** The consequence sits between what causes it and the reason. */
function FormWith({ children, fields, ...form }: Omit<ActionFormProps, 'record'> & { children: ReactNode }) {
  const isReason = ({ name }: Field) => name === 'reason';
  return (
    <>
      <FieldGrid {...form} fields={fields.filter((field) => !isReason(field))} />
      <div className="space-y-2 not-has-[p]:hidden">{children}</div>
      <FieldGrid {...form} fields={fields.filter(isReason)} />
    </>
  );
}

/** The API takes an account's only character when none is named, and the form shows that. */
function useRecipient({ record, values }: ActionFormProps) {
  const accountId = asText(record.id);
  const characters = useCharacters(accountId);
  const characterId = values.characterId ?? (characters.length === 1 ? characters[0]?.id : null);
  return { accountId, characterId, hasCharacters: characters.length > 0 };
}

export function AdjustForm(props: ActionFormProps) {
  const { accountId, characterId } = useRecipient(props);
  const { currencyId, amount } = props.values;
  const isHeld = useWallets(accountId).some((wallet) => wallet.currencyId === currencyId && wallet.characterId);
  const fields = withOwnCharacters(props.fields);
  const picker = fields
    .filter(({ name }) => name === 'characterId' && isHeld)
    .map((field) => ({ ...field, required: true, help: undefined }));
  const changes = [{ id: asText(currencyId), amount: typeof amount === 'number' ? amount : 0 }];
  return (
    <OwnerContext value={accountId}>
      <FormWith
        {...props}
        fields={[...fields.filter(({ name }) => name !== 'characterId'), ...picker]}
        values={{ ...props.values, characterId }}
      >
        <BalanceChanges accountId={accountId} characterId={characterId} changes={changes} />
        <Ceiling amounts={[amount]} />
      </FormWith>
    </OwnerContext>
  );
}

export function GrantForm(props: ActionFormProps) {
  const { accountId, characterId, hasCharacters } = useRecipient(props);
  const { reward, experience } = props.values;
  const parts = partsOf(reward);
  const fields = withOwnCharacters(props.fields);
  const ofCharacter = fields.filter(({ name }) => hasCharacters && ['characterId', 'experience'].includes(name));
  const others = fields
    .filter(({ name }) => ['reward', 'reason'].includes(name))
    .map((field) => ({ ...field, required: true }));
  return (
    <OwnerContext value={accountId}>
      <FormWith
        {...props}
        fields={[...ofCharacter, ...others]}
        values={{ ...props.values, characterId, reward: reward ?? {} }}
      >
        <BalanceChanges
          accountId={accountId}
          characterId={characterId}
          changes={parts.filter(({ type }) => type === 'Currency')}
        />
        <Ceiling amounts={[...parts.map(({ amount }) => amount), experience]} />
      </FormWith>
    </OwnerContext>
  );
}

export function RefundForm(props: ActionFormProps) {
  const t = useEconomyText();
  const { accountId, characterId, currencyId, paid, goods } = props.record;
  const held = useWallets(asText(accountId)).filter(
    (wallet) => !wallet.characterId || wallet.characterId === characterId,
  );
  const returned = { id: asText(currencyId), amount: Number(paid) };
  const left = (id: string) =>
    (held.find((wallet) => wallet.currencyId === id)?.amount ?? 0) + (id === returned.id ? returned.amount : 0);
  const taken = partsOf(goods)
    .filter(({ type }) => type === 'Currency')
    .map(({ id, amount }) => ({ id, amount: -(props.values.takeWhatIsLeft ? Math.min(amount, left(id)) : amount) }));
  return (
    <FormWith {...props}>
      <p className="flex gap-3">
        <span className="shrink-0 text-muted">{t('takenBack')}</span>
        <RewardParts value={goods} />
      </p>
      <BalanceChanges accountId={asText(accountId)} characterId={characterId} changes={[returned, ...taken]} />
      <Ceiling amounts={[paid]} />
    </FormWith>
  );
}

/** Its record is a cell of a bag. */
export function RemoveItemForm(props: ActionFormProps) {
  const { quantity } = props.values;
  const held = Number(props.record.quantity);
  return (
    <FormWith {...props}>
      <p className="flex items-center rounded-lg border bg-subtle px-3 py-2.5">
        <Named type="Item" id={asText(props.record.itemId)} />
        <BeforeAndAfter before={held} after={held - (typeof quantity === 'number' ? quantity : 0)} />
      </p>
      <Ceiling amounts={[quantity]} />
    </FormWith>
  );
}
