import type { ReactNode } from 'react';
import { asText, pictureField, useLocalize, type Row } from '../../fields';
import { Button, Card, EmptyState, Segments } from '../../ui';
import { ActionTriggers } from '../actions/action-buttons';
import { useActionDialog } from '../actions/use-action-dialog';
import { Loading } from '../loading';
import { FilterBar } from './filter-bar';
import { useListText } from './messages';
import { Pager } from './pager';
import { RecordRows } from './record-rows';
import { SearchBox } from './search-box';
import { useRecordList, type ListOptions } from './use-record-list';

interface RecordTableProps extends ListOptions {
  /** Buttons for the selected rows, beside the source's own bulk actions. */
  bulkActions?: (rows: Row[]) => ReactNode;
}

/** The list of a collection or resource, with its search, filters, sort, paging and actions. */
export function RecordTable({ bulkActions, ...options }: RecordTableProps) {
  const { source, fixed = {} } = options;
  const t = useListText();
  const localize = useLocalize();
  const list = useRecordList(options);
  const { state, update, page, selected } = list;
  const { start, dialog } = useActionDialog(source, page?.nodes ?? [], fixed);
  const offered = source.filters.filter(({ name }) => !(name in fixed) && name !== pictureField(source)?.name);
  // A choice that always has a value picks one of several lists, so it stays in view.
  const views = offered.filter(({ options, defaultValue }) => options && defaultValue);
  const filters = offered.filter((filter) => !views.includes(filter));
  const narrowed = state.search !== '' || filters.some(({ name }) => name in state.filters) || state.cursors.length > 0;
  const empty = narrowed ? (
    <EmptyState
      icon="search"
      title={t('noMatches')}
      description={t('noMatchesHint')}
      action={<Button onClick={() => update({ search: '', filters: {} })}>{t('clear')}</Button>}
    />
  ) : (
    <EmptyState icon={source.icon} title={t('empty')} />
  );
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-2">
        {views.map(({ name, label, options = [], defaultValue }) => (
          <Segments
            key={name}
            label={localize(label)}
            value={asText(state.filters[name] ?? defaultValue)}
            options={options.map((option) => ({ value: option.value, label: localize(option.label) }))}
            onChange={(value) => update({ filters: { ...state.filters, [name]: value } })}
          />
        ))}
        {source.list?.argumentTypes.search && (
          <SearchBox value={state.search} onChange={(search) => update({ search })} />
        )}
        {filters.length > 0 && (
          <FilterBar filters={filters} values={state.filters} onChange={(values) => update({ filters: values })} />
        )}
        <div className="ml-auto flex flex-wrap items-center gap-2">
          {selected.length > 0 && <span className="text-muted">{t('selected', { count: selected.length })}</span>}
          <ActionTriggers source={source} record={selected} onStart={start} />
          {selected.length > 0 && bulkActions?.(selected)}
        </div>
      </div>
      <Card flush>
        {!page && <Loading error={list.error} onRetry={list.refetch} />}
        {page?.nodes.length === 0 && empty}
        {page && page.nodes.length > 0 && (
          <>
            <RecordRows
              source={source}
              list={list}
              rows={page.nodes}
              onAction={start}
              fixed={fixed}
              selectable={Boolean(bulkActions) || source.actions.some((action) => action.bulk)}
            />
            <Pager always paging={list.paging} page={page} busy={list.stale} />
          </>
        )}
      </Card>
      {dialog}
    </div>
  );
}
