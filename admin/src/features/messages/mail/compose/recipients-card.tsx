import { asText, FieldGrid, useKind, useSourceOfType, type Field, type FieldErrors } from '../../../../fields';
import { Card, Checkbox, FieldError, Field as Labelled } from '../../../../ui';
import { SegmentSize, useHasSegments } from '../../../players/segments';
import { useMailText } from '../messages';
import { useComposeText } from './messages';
import { NameListInput } from './name-list-input';
import { RECIPIENT_KINDS, type Recipients } from './recipients';

const PLAYER: Field = {
  name: 'player',
  type: 'reference',
  reference: 'Account',
  required: true,
  label: { en: 'Player', zh: '玩家' },
};

interface RecipientsCardProps {
  /** The schema's description of `AudienceInput`. */
  field: Field;
  value: Recipients;
  onChange: (patch: Partial<Recipients>) => void;
  errors: FieldErrors;
  unknownNames: string[];
}

export function RecipientsCard({ field, value, onChange, errors, unknownNames }: RecipientsCardProps) {
  const t = useComposeText();
  const title = useMailText()('recipients');
  const { Input: PlayerInput } = useKind(PLAYER);
  const canPick = Boolean(useSourceOfType('Account')?.list);
  const conditions = field.fields?.find(({ name }) => name === 'filter')?.fields ?? [];
  const segment = field.fields?.filter(({ name }) => name === 'segmentId') ?? [];
  const hasSegments = useHasSegments();
  const kinds = RECIPIENT_KINDS.filter((kind) => kind !== 'segment' || hasSegments);
  const namesError = Object.entries(errors).find(([path]) => path.startsWith('audience.players'))?.[1];
  return (
    <Card title={title}>
      <div
        role="radiogroup"
        aria-label={title}
        className="mb-4 grid gap-2 sm:grid-cols-2 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-none"
      >
        {kinds.map((kind) => (
          <label
            key={kind}
            className="flex cursor-pointer gap-2 rounded-lg border px-3 py-2 hover:bg-subtle has-checked:border-accent has-checked:bg-accent-soft"
          >
            <input
              type="radio"
              name="recipients"
              className="mt-0.5 size-4 shrink-0 accent-primary"
              checked={value.kind === kind}
              onChange={() => onChange({ kind })}
            />
            <span className="font-medium">
              {t(kind)} <span className="block text-xs font-normal text-muted">{t(`${kind}Hint`)}</span>
            </span>
          </label>
        ))}
      </div>
      {value.kind === 'one' && (
        <Labelled label={t('player')} help={!canPick && t('playerHint')} error={namesError} className="max-w-md">
          {(control) => (
            <PlayerInput
              field={PLAYER}
              path="player"
              errors={{}}
              control={control}
              value={value.player}
              onChange={(player) => onChange({ player: asText(player) })}
            />
          )}
        </Labelled>
      )}
      {value.kind === 'list' && (
        <NameListInput
          value={value.list}
          onChange={(list) => onChange({ list })}
          error={namesError}
          unknownNames={unknownNames}
        />
      )}
      {value.kind === 'filter' && (
        <div className="space-y-4">
          <p className="text-muted">{t('filterHelp')}</p>
          <FieldGrid
            fields={conditions}
            path="audience.filter"
            values={value.filter}
            errors={errors}
            onChange={(patch) => onChange({ filter: { ...value.filter, ...patch } })}
          />
          <FieldError message={errors['audience.filter'] && t('needsCondition')} />
        </div>
      )}
      {value.kind === 'segment' && (
        <div className="space-y-4">
          <p className="text-muted">{t('segmentHelp')}</p>
          <FieldGrid
            fields={segment.map((each) => ({ ...each, required: true }))}
            path="audience"
            values={{ segmentId: value.segmentId }}
            errors={errors}
            onChange={({ segmentId }) => onChange({ segmentId: asText(segmentId) })}
          />
          {value.segmentId && <SegmentSize segmentId={value.segmentId} />}
        </div>
      )}
      {value.kind === 'everyone' && (
        <Checkbox
          checked={value.includeLaterSignUps}
          onChange={({ target }) => onChange({ includeLaterSignUps: target.checked })}
        >
          {t('laterSignUps')} <span className="block text-xs text-muted">{t('laterSignUpsHint')}</span>
        </Checkbox>
      )}
      <FieldError message={errors.audience} />
    </Card>
  );
}
