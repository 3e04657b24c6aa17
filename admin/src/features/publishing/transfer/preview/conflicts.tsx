import { Pager } from '../../../../console';
import { FieldValue, useCollection } from '../../../../fields';
import type { ConflictWinner, PlannedConflictFragment } from '../../../../generated/graphql';
import { Button, Card } from '../../../../ui';
import { ChoiceCards } from './choice-cards';
import { useQuestionText } from './question-messages';
import { useFieldLabel } from './use-field-label';
import type { SectionProps } from './use-preview';

const WINNERS = ['CONSOLE', 'FILE'] as const;

export function Conflicts({ preview: { choices, change, paging, stale }, plan: { conflicts } }: SectionProps) {
  const t = useQuestionText();
  if (conflicts.totalCount === 0) return null;
  const resolutions = choices.resolutions ?? [];
  const settle = (key: string, winner: ConflictWinner) =>
    change({ resolutions: [...resolutions.filter((each) => each.key !== key), { key, winner }] });
  return (
    <Card
      flush
      title={t('conflicts', { count: conflicts.totalCount })}
      actions={
        <div className="flex flex-wrap gap-2">
          {WINNERS.map((winner) => (
            <Button key={winner} size="sm" onClick={() => change({ conflicts: winner, resolutions: [] })}>
              {t(`${winner}All`)}
            </Button>
          ))}
        </div>
      }
    >
      <p className="px-4 pt-3 text-muted">{t('conflictsHelp')}</p>
      <div className="divide-y">
        {conflicts.nodes.map((conflict) => (
          <Conflict
            key={conflict.key}
            conflict={conflict}
            winner={resolutions.find(({ key }) => key === conflict.key)?.winner ?? choices.conflicts}
            onSettle={(winner) => settle(conflict.key, winner)}
          />
        ))}
      </div>
      <Pager paging={paging.conflicts} page={conflicts} busy={stale} />
    </Card>
  );
}

interface ConflictProps {
  conflict: PlannedConflictFragment;
  winner?: ConflictWinner | null;
  onSettle: (winner: ConflictWinner) => void;
}

function Conflict({
  conflict: { collection, title, field: path, cell, current, file },
  winner,
  onSettle,
}: ConflictProps) {
  const t = useQuestionText();
  const labelOf = useFieldLabel();
  const field = useCollection(collection)?.fields.find(({ name }) => name === path);
  const show = (value: unknown) =>
    field ? (
      <FieldValue field={field} value={value} />
    ) : (
      <p className="text-muted">{t(value ? 'rowStays' : 'rowGoes')}</p>
    );
  return (
    <ChoiceCards
      legend={
        <>
          {path ? `${title} › ${labelOf(collection, path)}` : title}{' '}
          <span className="ml-1 font-mono text-xs font-normal text-muted">{cell}</span>
        </>
      }
      value={winner}
      options={WINNERS.map((value) => ({ value, label: t(value), detail: show(value === 'FILE' ? file : current) }))}
      onChange={onSettle}
    />
  );
}
