import DataLoader from 'dataloader';
import type { Database } from './database';

const MAX_IDS = 100;

/**
 * Makes a read by id in which the requests of one turn of the event loop share a statement. Nothing is cached: each
 * read starts after it was asked for. `owner` is the running app, or whatever else holds the database.
 */
export function readTogether<Owner extends { db: Database }, Row extends { id: string }>(
  read: (owner: Owner, ids: readonly string[]) => Promise<Row[]>,
): (owner: Owner, id: string) => Promise<Row | undefined> {
  const loaders = new WeakMap<Owner, DataLoader<string, Row | undefined>>();
  const loaderFor = (owner: Owner) =>
    new DataLoader<string, Row | undefined>(
      async (ids) => {
        const rows = new Map((await read(owner, ids)).map((row) => [row.id, row]));
        return ids.map((id) => rows.get(id));
      },
      { cache: false, maxBatchSize: MAX_IDS, batchScheduleFn: (dispatch) => void setImmediate(dispatch) },
    );
  return (owner, id) => {
    const loader = loaders.get(owner) ?? loaderFor(owner);
    loaders.set(owner, loader);
    return loader.load(id);
  };
}
