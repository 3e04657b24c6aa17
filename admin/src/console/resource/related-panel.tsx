import { Link } from 'react-router';
import { recordPath, titleOf, useLocalize, type Panel } from '../../fields';
import { Card } from '../../ui';
import { ActionTriggers } from '../actions/action-buttons';
import { useActionDialog } from '../actions/use-action-dialog';
import { Pager } from '../list/pager';
import { RecordRows } from '../list/record-rows';
import { useRecordList } from '../list/use-record-list';
import { Loading } from '../loading';
import { useConsoleText } from '../messages';
import { useRecord } from '../use-record';
import { FactsCard } from './facts-card';

interface RelatedProps {
  panel: Panel;
  id: string;
}

/** What `@panel` draws. */
export function RelatedPanel({ panel, id }: RelatedProps) {
  return panel.by ? <RelatedList panel={panel} id={id} by={panel.by} /> : <RelatedFacts panel={panel} id={id} />;
}

function RelatedList({ panel: { source, title, pageSize }, id, by }: RelatedProps & { by: string }) {
  const t = useConsoleText();
  const localize = useLocalize();
  const fixed = { [by]: id };
  const list = useRecordList({ source, fixed, pageSize, embedded: true });
  const { page } = list;
  const { start, dialog } = useActionDialog(source, page?.nodes ?? [], fixed);
  return (
    <Card flush title={localize(title)} actions={<ActionTriggers source={source} onStart={start} quiet />}>
      {!page && <Loading error={list.error} onRetry={list.refetch} />}
      {page?.nodes.length === 0 && <p className="px-4 py-3 text-muted">{t('none')}</p>}
      {page && page.nodes.length > 0 && (
        <RecordRows
          source={{ ...source, label: title }}
          list={list}
          rows={page.nodes}
          onAction={start}
          fixed={fixed}
          selectable={false}
          wholeText
        />
      )}
      {page && <Pager paging={list.paging} page={page} busy={list.stale} />}
      {dialog}
    </Card>
  );
}

function RelatedFacts({ panel: { source, title }, id }: RelatedProps) {
  const localize = useLocalize();
  const { record, error, refetch } = useRecord(source, id);
  if (record === null) return null;
  if (record) {
    const names = source.columns.map(({ name }) => name).filter((name) => record[name] !== null);
    const link = (
      <Link to={recordPath(source, id)} className="link truncate">
        {titleOf(source, record)}
      </Link>
    );
    return <FactsCard title={localize(title)} source={source} record={record} names={names} actions={link} />;
  }
  return (
    <Card flush title={localize(title)}>
      <Loading error={error} onRetry={refetch} />
    </Card>
  );
}
