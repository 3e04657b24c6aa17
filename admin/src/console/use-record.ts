import { useQuery } from '@apollo/client/react';
import { documentOf, selectionOf, type Row, type Source } from '../fields';

/** Every field that the viewer may see. The last answer outlives a failed refresh, so a form over it stays up. */
export function useRecord({ detail, fields, name, singleton }: Source, id: string) {
  if (!detail) throw new Error(`${name} has no query for one record.`);
  const { data, previousData, error, refetch } = useQuery(documentOf<Row | null>(detail, selectionOf(fields)), {
    variables: { id },
  });
  const previous = (singleton ?? previousData?.result?.id === id) ? previousData : undefined;
  return { record: (data ?? previous)?.result, error, refetch: () => refetch() };
}
