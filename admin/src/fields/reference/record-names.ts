import { makeVar, type ApolloClient } from '@apollo/client';
import { useApolloClient, useReactiveVar } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { namingFields, type Source } from '../catalog';
import { documentOf, findRecords, selectionOf } from '../documents';
import type { Row } from '../model';

const BATCH_SIZE = 200;
const known = makeVar(new Map<string, Promise<Row | null>>());
const openBatches = new Map<Source, { ids: string[]; rows: Promise<Row[]> }>();

export const forgetRecordNames = () => known(new Map());

/** The cells that one render draws share one request per source. */
async function loadRow(client: ApolloClient, source: Source, id: string) {
  let batch = openBatches.get(source);
  if (!batch || batch.ids.length === BATCH_SIZE) {
    const ids: string[] = [];
    const rows = Promise.resolve().then(() => {
      openBatches.delete(source);
      return findRecords(client, source, { filter: { ids }, first: BATCH_SIZE });
    });
    batch = { ids, rows };
    openBatches.set(source, batch);
  }
  batch.ids.push(id);
  return (await batch.rows).find((row) => row.id === id) ?? null;
}

async function load(client: ApolloClient, source: Source, id: string) {
  if (source.findsByIds) return loadRow(client, source, id);
  if (!source.detail) return { id };
  const query = documentOf<Row | null>(source.detail, selectionOf(namingFields(source)));
  return (await client.query({ query, variables: { id } })).data?.result ?? null;
}

/** A record's naming fields: undefined while they load, null when there is no such record. */
export function useRecordName(source: Source | undefined, id: string) {
  const client = useApolloClient();
  const cache = useReactiveVar(known);
  const key = `${source?.name}/${id}`;
  const [loaded, setLoaded] = useState<{ key: string; row: Row | null }>();
  useEffect(() => {
    if (!source) return;
    let current = true;
    // When the look-up fails, the id is still a usable name.
    const request = cache.get(key) ?? load(client, source, id).catch(() => ({ id }));
    cache.set(key, request);
    void request.then((row) => current && setLoaded({ key, row }));
    return () => {
      current = false;
    };
  }, [cache, client, source, id, key]);
  return loaded?.key === key ? loaded.row : undefined;
}
