import { addTime } from '../clock';
import { Prisma, type Tx } from '../database';
import type { Services } from '../services';

/** Rows that are deleted when their time is over. */
export interface Retention {
  /** Completes "The housekeeping task …" when it fails. */
  name: string;
  table: Prisma.ModelName;
  /** In milliseconds. */
  keptFor: number | ((reader: Tx) => Promise<number>);
  /** The column that the time counts from, or the whole condition for a row whose time is over. */
  since: string | ((cutoff: Date) => Prisma.Sql);
}

const CHUNK = 5000;

/** Repeats a bounded delete until it finds nothing more, so that no transaction grows long. */
export async function deleteInChunks(
  deleteSome: (limit: number) => Promise<number>,
  stopping?: AbortSignal,
): Promise<void> {
  while (!stopping?.aborted && (await deleteSome(CHUNK)) >= CHUNK);
}

export async function prune({ db, clock }: Services, retention: Retention, stopping?: AbortSignal): Promise<void> {
  const { keptFor, since } = retention;
  const cutoff = addTime(clock.now(), -(typeof keptFor === 'number' ? keptFor : await keptFor(db.client)));
  const table = Prisma.raw(`"${retention.table}"`);
  const isOver = typeof since === 'string' ? Prisma.sql`${Prisma.raw(`"${since}"`)} < ${cutoff}` : since(cutoff);
  // The condition stands twice, so that it is tried again on a row that changed while this waited for its lock.
  await deleteInChunks(
    (limit) => db.client.exec`
      DELETE FROM ${table}
      WHERE (${isOver}) AND ctid = ANY(ARRAY(SELECT ctid FROM ${table} WHERE ${isOver} LIMIT ${limit}))`,
    stopping,
  );
}
