import { useQuery } from '@apollo/client/react';
import { documentOf, type Operation, type Row } from '../../../fields';

export interface Columns {
  ids: string[];
  titles: string[];
  values: { path: string; draft: unknown[]; live: unknown[] | null }[];
}

/** `paths` are names from the schema, so they may enter the document's text. */
export function useColumns(list: Operation, variables: Row, paths: string[]) {
  const selection = `{ columns(paths: ${JSON.stringify([...new Set(paths)])}) { ids titles values { path draft live } } }`;
  const { data, previousData, error, refetch } = useQuery(documentOf<{ columns: Columns }>(list, selection), {
    variables: { ...variables, first: 1 },
  });
  return { columns: error ? undefined : (data ?? previousData)?.result.columns, error, refetch };
}
