import { skipToken, useQuery } from '@apollo/client/react';
import { documentOf, fieldsNamed, selectionOf, type Row, type Source } from '../../fields';

const NOTHING = { kind: 'query', name: 'nothing', argumentTypes: {} } as const;

/** Some fields of a query's one object. Nothing is asked without a source or variables. */
export function useAnswer(source: Source | undefined, names: readonly string[], variables?: Row) {
  const selection = selectionOf(fieldsNamed(source?.fields ?? [], names));
  const query = documentOf<Row | null>(source?.detail ?? NOTHING, selection);
  const { data, previousData, error, refetch } = useQuery(query, source && variables ? { variables } : skipToken);
  return { answer: error ? undefined : (data ?? previousData)?.result, stale: !data, error, refetch };
}
