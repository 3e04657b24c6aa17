import type { Tx } from '../database';
import type { Services } from '../services';

/** A restore needs every process stopped, so a hold never begins in one that has seen there is none. */
const free = new WeakSet<Services>();

/** `isOnHold` for the inside of a transaction. */
export const readsHold = async (reader: Tx): Promise<boolean> =>
  (await reader.restore.count({ where: { releasedAt: null } })) > 0;

/** True from a restore until an owner releases it. What was due then may have been done since the backup was made. */
export async function isOnHold(services: Services): Promise<boolean> {
  if (free.has(services)) return false;
  if (await readsHold(services.db.client)) return true;
  free.add(services);
  return false;
}
