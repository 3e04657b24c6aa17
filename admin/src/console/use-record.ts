import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { documentOf, selectionOf, type Row, type Source } from '../fields';

/** Every field that the viewer may see. The last answer outlives a failed refresh and a changed schema, so a form over it stays up. */
export function useRecord({ detail, fields, name, singleton }: Source, id: string) {
  if (!detail) throw new Error(`${name} has no query for one record.`);
  const { data, error, refetch } = useQuery(documentOf<Row | null>(detail, selectionOf(fields)), {
    variables: { id },
  });
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);
  const previous = (singleton ?? last?.result?.id === id) ? last : undefined;
  return { record: (data ?? previous)?.result, error, refetch: () => refetch() };
}
