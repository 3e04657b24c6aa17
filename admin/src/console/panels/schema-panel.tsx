import { Link } from 'react-router';
import { recordPath, titleOf, useLocalize, withoutIdleWarnings, type Panel } from '../../fields';
import { Card } from '../../ui';
import { ActionTriggers } from '../actions/action-buttons';
import { useActionDialog } from '../actions/use-action-dialog';
import { Loading } from '../loading';
import { useRecord } from '../use-record';
import { AnswerCard } from './facts-panel';
import { ListCard } from './list-card';
import { ShownFacts } from './shown-facts';
import { useAnswer } from './use-answer';

interface SchemaPanelProps {
  panel: Panel;
  id: string;
}

/** What `@panel` draws. */
export function SchemaPanel({ panel, id }: SchemaPanelProps) {
  const { shows, source, title, by = 'id', pageSize } = panel;
  const card = { source, title, owner: { id }, fixed: { [by]: id } };
  if (shows === 'list') return <ListCard {...card} pageSize={pageSize} />;
  if (source.isPlayerState) return <StateCard panel={panel} id={id} />;
  if (shows === 'facts') return <AnswerCard {...card} facts={source.columns.map(({ name }) => name)} />;
  return <RelatedRecord panel={panel} id={id} />;
}

/** A player's one row of a type, whose id is that of the player. */
function StateCard({ panel: { source, title }, id }: SchemaPanelProps) {
  const localize = useLocalize();
  const { answer, error, refetch } = useAnswer(
    source,
    source.fields.map(({ name }) => name),
    { accountId: id },
  );
  const { start, dialog } = useActionDialog(source, answer ? [answer] : [], { accountId: id });
  const buttons = answer && (
    <ActionTriggers
      quiet
      source={source}
      record={answer}
      onStart={(action, rows) => start(action, rows, { subject: '' })}
    />
  );
  return (
    <Card flush={!answer} title={localize(title)} actions={buttons}>
      {answer ? (
        <ShownFacts
          shown={withoutIdleWarnings(source.columns, [answer]).map((field) => ({ field }))}
          row={answer}
          layout="columns"
        />
      ) : (
        <Loading error={error} onRetry={refetch} />
      )}
      {dialog}
    </Card>
  );
}

function RelatedRecord({ panel: { source, title }, id }: SchemaPanelProps) {
  const localize = useLocalize();
  const { record, error, refetch } = useRecord(source, id);
  if (record === null) return null;
  if (record) {
    const shown = source.columns.filter(({ name }) => record[name] !== null).map((field) => ({ field }));
    const link = (
      <Link to={recordPath(source, id)} className="link truncate">
        {titleOf(source, record)}
      </Link>
    );
    return (
      <Card title={localize(title)} actions={link}>
        <ShownFacts narrow shown={shown} row={record} />
      </Card>
    );
  }
  return (
    <Card flush title={localize(title)}>
      <Loading error={error} onRetry={refetch} />
    </Card>
  );
}
