import { useQuery } from '@apollo/client/react';
import { use, useState } from 'react';
import { useSearchParams } from 'react-router';
import {
  documentOf,
  KindsContext,
  namingFields,
  selectionOf,
  type Connection,
  type KindRegistry,
  type Row,
  type Source,
} from '../../fields';
import { fieldsReadBy } from '../actions/action-input';
import { isListParam, listVariables, readListState, writeListState, type ListState } from './list-params';

export interface ListOptions {
  source: Source;
  /** Filters or arguments that the page sets, such as an owner's id. Their columns and filters are hidden. */
  fixed?: Row;
  /** Keeps search, filters and sort out of the URL, for a table inside another page. */
  embedded?: boolean;
  pageSize?: number;
  /** Fields to load beside the columns. */
  reads?: readonly string[];
  /** Spares the server the count of all rows. */
  uncounted?: boolean;
}

type Page = Omit<Connection, 'totalCount'> & { totalCount?: number };

function listDocument({ source, reads = [], uncounted }: ListOptions, widgets: KindRegistry['widgets'] = {}) {
  if (!source.list) throw new Error(`${source.name} has no list.`);
  const shown = [...source.columns, ...namingFields(source)].map(({ name }) => name);
  const siblings = source.columns.flatMap(({ widget }) => (widget && widgets[widget.name]?.reads) ?? []);
  const needed = [...shown, ...siblings, ...reads, 'revision', 'draftState', ...source.actions.flatMap(fieldsReadBy)];
  const nodes = selectionOf(source.fields.filter(({ name }) => needed.includes(name)));
  const count = uncounted ? '' : `totalCount ${source.countIsCapped ? 'totalCountCapped' : ''}`;
  return documentOf<Page>(source.list, `{ nodes ${nodes} pageInfo { hasNextPage endCursor } ${count} }`);
}

export function useRecordList(options: ListOptions) {
  const { source, fixed, embedded, pageSize = embedded ? 10 : 50 } = options;
  const [urlParams, setUrlParams] = useSearchParams();
  const [ownParams, setOwnParams] = useState(new URLSearchParams());
  const state = readListState(source, embedded ? ownParams : urlParams);
  const variables = { ...listVariables(source, state, fixed), first: pageSize };
  const { data, previousData, error, refetch } = useQuery(listDocument(options, use(KindsContext)?.widgets), {
    variables,
  });
  const page = error ? undefined : (data ?? previousData)?.result;
  const [selectedIds, select] = useState<unknown[]>([]);

  /** Goes back to the first page, unless the patch says otherwise. */
  function update(patch: Partial<ListState>) {
    const params = writeListState(source, { ...state, cursors: [], ...patch });
    for (const [name, value] of urlParams) if (!isListParam(name)) params.append(name, value);
    select([]);
    if (patch.cursors && !embedded) scrollTo(0, 0);
    if (embedded) setOwnParams(params);
    else setUrlParams(params, { replace: 'search' in patch });
  }

  const selected = page?.nodes.filter((row) => selectedIds.includes(row.id)) ?? [];
  return {
    state,
    update,
    page,
    paging: { pageSize, cursors: state.cursors, go: (cursors: string[]) => update({ cursors }) },
    stale: !data,
    error,
    refetch,
    selected,
    select: (rows: Row[]) => select(rows.map((row) => row.id)),
  };
}

export type RecordList = ReturnType<typeof useRecordList>;
