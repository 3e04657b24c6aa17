import DataLoader from 'dataloader';
import { Prisma } from '../../generated/prisma/client';
import type { Tx } from './database';

/** Answers one value for each key, in their order, and never the same object twice: its reader may change it. */
type Load<Key, Value> = (tx: Tx, keys: readonly Key[]) => Promise<Value[]>;

/** Something to be read. Those of one kind that are asked for together share a statement. */
export interface Read<Value = unknown> {
  load: Load<never, Value>;
  key: unknown;
}

export type Reader = <Value>(read: Read<Value>) => Promise<Value>;

/** A kind of read. Its keys are JSON. */
export function defineRead<Key, Value>(load: Load<Key, Value>): (key: Key) => Read<Value> {
  return (key) => ({ load, key });
}

/** A `text[]` whose length the planner cannot see. Outside a batch it would otherwise plan each call anew. */
export const listOf = (ids: readonly string[]): Prisma.Sql => Prisma.sql`(SELECT ${ids}::text[])::text[]`;

/** For each key, the rows that have it in this column. */
export function rowsBy<Row>(keys: readonly string[], rows: Row[], column: keyof Row): Row[][] {
  const groups = new Map<unknown, Row[]>(keys.map((key) => [key, []]));
  for (const row of rows) groups.get(row[column])?.push(row);
  return keys.map((key) => [...(groups.get(key) ?? [])]);
}

export function readerOver(tx: Tx): Reader {
  const loaders = new Map<unknown, DataLoader<never, unknown>>();
  return <Value>({ load, key }: Read<Value>) => {
    const loader =
      loaders.get(load) ??
      new DataLoader<never, unknown>((keys) => load(tx, keys), { cache: false, batchScheduleFn: queueMicrotask });
    loaders.set(load, loader);
    return loader.load(key as never) as Promise<Value>;
  };
}
