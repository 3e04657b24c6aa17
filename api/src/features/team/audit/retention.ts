import { addTime, DAY } from '../../../core/clock';
import { deleteInChunks } from '../../../core/housekeeping';
import type { Services } from '../../../core/services';
import { readTeamPolicy } from '../policy';

export async function pruneAuditLog({ db, clock }: Services): Promise<void> {
  const { auditRetentionDays } = await readTeamPolicy(db.client);
  const cutoff = addTime(clock.now(), -auditRetentionDays * DAY);
  await deleteInChunks(
    (limit) => db.client.$executeRaw`
      DELETE FROM "AuditLog" WHERE id IN (SELECT id FROM "AuditLog" WHERE at < ${cutoff} LIMIT ${limit})`,
  );
}
