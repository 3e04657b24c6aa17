import { addTime, DAY } from '../../../core/clock';
import { deleteInChunks } from '../../../core/housekeeping';
import type { Services } from '../../../core/services';

export const RETENTION_DAYS = 90;

export function pruneDeliveries({ db, clock }: Services): Promise<void> {
  const where = { queuedAt: { lt: addTime(clock.now(), -RETENTION_DAYS * DAY) } };
  return deleteInChunks(async (limit) => (await db.client.emailDelivery.deleteMany({ where, limit })).count);
}
