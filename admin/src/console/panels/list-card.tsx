import { asText, useLocalize, type Row, type Source } from '../../fields';
import { Card, EmptyState } from '../../ui';
import { ActionTriggers } from '../actions/action-buttons';
import { OfferButtons, useOffered } from '../actions/offers';
import { useActionDialog } from '../actions/use-action-dialog';
import { Pager } from '../list/pager';
import { RecordRows } from '../list/record-rows';
import { useRecordList } from '../list/use-record-list';
import { Loading } from '../loading';
import { useConsoleText } from '../messages';
import { resolveShown, titleFor, type ListLook, type PanelDeclaration, type RowsProps } from './declaration';

interface ListCardProps extends ListLook, Pick<PanelDeclaration, 'title'> {
  source: Source;
  owner: Row;
  fixed: Row;
  uncounted?: boolean;
}

export function ListCard(props: ListCardProps) {
  const { owner, fixed, Item, Rows, Lead, actions, rowActions, pageSize, uncounted } = props;
  const localize = useLocalize();
  const title = titleFor(props, owner, props.source.label);
  const defaults = (Item ?? Rows) ? [] : props.source.columns.map(({ name }) => name);
  const shown = resolveShown(props.columns ?? defaults, props.source.fields);
  const { titleField = props.source.titleField } = props;
  const source = {
    ...props.source,
    titleField,
    label: title || props.source.label,
    columns: shown.map(({ field }) => field),
  };
  const list = useRecordList({ source, fixed, pageSize, uncounted, reads: props.fields, embedded: true });
  const { page } = list;
  const { start, dialog } = useActionDialog(source, page?.nodes ?? [], fixed);
  const offered = useOffered(start, owner);

  const buttonsOf =
    rowActions &&
    ((row: Row) => <OfferButtons offers={rowActions} subject={row} owner={owner} size="sm" onStart={start} />);
  const opener: RowsProps['opener'] = (mutation, row) =>
    rowActions?.flatMap((offer) => ('to' in offer || offer.mutation !== mutation ? [] : (offered(offer, row) ?? [])))[0]
      ?.open;

  function draw(rows: Row[]) {
    if (Rows) return <Rows rows={rows} owner={owner} title={localize(source.label)} opener={opener} />;
    if (!Item) {
      const cells = Object.fromEntries(shown.map(({ field, Cell }) => [field.name, Cell]));
      const table = { source, list, rows, fixed, cells, buttonsOf };
      return <RecordRows {...table} onAction={start} selectable={false} wholeText />;
    }
    return (
      <ul className="divide-y not-first:border-t">
        {rows.map((row, at) => (
          <li key={asText(row.id ?? at)} className="flex min-h-11 items-center gap-3 px-4 py-2.5 [&>button]:-my-1">
            <div className="min-w-0 flex-1 wrap-anywhere">
              <Item row={row} owner={owner} />
            </div>
            {buttonsOf ? buttonsOf(row) : <ActionTriggers source={source} record={row} shown={0} onStart={start} />}
          </li>
        ))}
      </ul>
    );
  }

  const buttons = actions ? (
    <OfferButtons offers={actions} subject={owner} size="sm" onStart={start} />
  ) : (
    <ActionTriggers source={source} onStart={start} quiet />
  );
  return (
    <>
      {!title && <div className="flex justify-end gap-2 empty:hidden">{buttons}</div>}
      <Card flush title={title && localize(title)} actions={buttons}>
        {props.explained && source.help && <p className="px-4 py-3 text-muted">{localize(source.help)}</p>}
        {Lead && <Lead owner={owner} isEmpty={page?.nodes.length === 0} />}
        {!page && <Loading error={list.error} onRetry={list.refetch} />}
        {page && (page.nodes.length > 0 ? draw(page.nodes) : <Empty empty={props.empty} />)}
        {page && <Pager paging={list.paging} page={page} busy={list.stale} />}
        {dialog}
      </Card>
    </>
  );
}

function Empty({ empty }: Pick<ListLook, 'empty'>) {
  const t = useConsoleText();
  const localize = useLocalize();
  if (empty === false) return null;
  if (empty && 'icon' in empty)
    return (
      <EmptyState icon={empty.icon} title={localize(empty.title)} description={empty.hint && localize(empty.hint)} />
    );
  return <p className="px-4 py-3 text-muted">{empty ? localize(empty) : t('none')}</p>;
}
