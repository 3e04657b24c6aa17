import { FieldDiff, Pager } from '../../../../console';
import { asRow, fieldAt, FieldValue, isBlank, useCollection } from '../../../../fields';
import type { ConflictWinner, PlannedConflictFragment } from '../../../../generated/graphql';
import { Button, Card } from '../../../../ui';
import { CellName } from './cell-name';
import { ChoiceCards } from './choice-cards';
import { useQuestionText } from './question-messages';
import { useFieldLabel } from './use-field-label';
import type { SectionProps } from './use-preview';

const WINNERS = ['CONSOLE', 'FILE'] as const;

/** A line without an ID that resembles a row which an earlier import added. */
const isDoubtfulLine = ({ field, current, file }: PlannedConflictFragment) =>
  !field && Boolean(current) && Boolean(file);

/** What both sides changed must be settled. What only the console changed is `kept`, unless the file is chosen. */
export function Conflicts({
  kind,
  preview: { choices, change, paging, stale },
  plan,
}: SectionProps & { kind: 'conflicts' | 'kept' }) {
  const t = useQuestionText();
  const conflicts = plan[kind];
  if (conflicts.totalCount === 0) return null;
  const onlyLines = conflicts.nodes.filter(isDoubtfulLine).length === conflicts.totalCount;
  const resolutions = choices.resolutions ?? [];
  const others = resolutions.filter((each) => each.kind !== kind);
  const settle = (key: string, winner: ConflictWinner) =>
    change({ resolutions: [...resolutions.filter((each) => each.key !== key), { key, winner, kind }] });
  return (
    <Card
      flush
      title={t(onlyLines ? 'lines' : kind, { count: conflicts.totalCount })}
      actions={
        <div className="flex flex-wrap gap-2">
          {WINNERS.map((winner) => (
            <Button key={winner} size="sm" onClick={() => change({ [kind]: winner, resolutions: others })}>
              {t(onlyLines ? `${winner}AllLines` : `${winner}All`)}
            </Button>
          ))}
        </div>
      }
    >
      <div className="space-y-1 px-4 pt-3 text-muted">
        {!conflicts.nodes.every(isDoubtfulLine) && <p>{t(`${kind}Help`)}</p>}
        {conflicts.nodes.some(isDoubtfulLine) && <p>{t('linesHelp')}</p>}
      </div>
      <div className="divide-y">
        {conflicts.nodes.map((conflict) => (
          <Conflict
            key={conflict.key}
            conflict={conflict}
            winner={
              resolutions.find(({ key }) => key === conflict.key)?.winner ??
              choices[kind] ??
              (kind === 'kept' ? 'CONSOLE' : null)
            }
            onSettle={(winner) => settle(conflict.key, winner)}
          />
        ))}
      </div>
      <Pager paging={paging[kind]} page={conflicts} busy={stale} />
    </Card>
  );
}

interface ConflictProps {
  conflict: PlannedConflictFragment;
  winner?: ConflictWinner | null;
  onSettle: (winner: ConflictWinner) => void;
}

function Conflict({ conflict, winner, onSettle }: ConflictProps) {
  const { collection, title, field: path, cell, current, file } = conflict;
  const t = useQuestionText();
  const labelOf = useFieldLabel();
  const fields = useCollection(collection)?.fields ?? [];
  const field = path ? fieldAt(fields, path) : undefined;
  const mayCorrect = isDoubtfulLine(conflict);

  function show(side: ConflictWinner) {
    const value = side === 'FILE' ? file : current;
    if (mayCorrect) {
      const [before, after] = [asRow(current), asRow(file)];
      const changes = fields.map(({ name }) => ({ field: name, before: before[name], after: after[name] }));
      return side === 'FILE' ? (
        <FieldDiff collection={collection} changes={changes} />
      ) : (
        <p className="text-muted">{t('addsRow')}</p>
      );
    }
    if (!field) return <p className="text-muted">{t(value ? 'rowStays' : 'rowGoes')}</p>;
    return isBlank(value) ? <p className="text-muted">{t('none')}</p> : <FieldValue field={field} value={value} />;
  }
  return (
    <ChoiceCards
      legend={
        <>
          {path ? `${title} › ${labelOf(collection, path)}` : title}{' '}
          <span className="ml-1 text-xs font-normal text-muted">{cell && <CellName cell={cell} />}</span>
        </>
      }
      value={winner}
      options={WINNERS.map((value) => ({ value, label: t(mayCorrect ? `${value}Line` : value), detail: show(value) }))}
      onChange={onSettle}
    />
  );
}
