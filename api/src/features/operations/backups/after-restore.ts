import { select } from '../../../core/backup';
import { SECOND } from '../../../core/clock';
import { newId } from '../../../core/crypto';
import type { Session } from '../../../core/database';
import { StartupError } from '../../../core/errors';
import { RESTORE_SECRET } from '../../../core/keys';

/** Versions are 32-bit, so seconds from here last until 2092. */
const VERSION_EPOCH = Date.UTC(2025, 0, 1);
const HIGHEST_FLOOR = 2 ** 31 - 2 ** 24;

/** Above every version that was handed out before, even by a database that is lost, unless it averaged one a second. */
export function versionFloor(now: Date, highestKnown: number): number {
  const floor = Math.max(Math.floor((now.getTime() - VERSION_EPOCH) / SECOND), highestKnown);
  if (floor > HIGHEST_FLOOR) throw new StartupError(`This machine's clock says ${now.toISOString()}; set it right.`);
  return floor;
}

export async function lastVersionIn(session: Session): Promise<number> {
  return (await select<{ last: number }>(session, 'SELECT "lastVersion" AS last FROM "ContentState"'))[0]?.last ?? 0;
}

/**
 * The backup knows nothing of what was revoked or used up after it, so every credential that Castellan issued ends.
 * Returns the number of API keys among them.
 */
export async function voidCredentials(session: Session, now: Date): Promise<number> {
  await session.script(`DELETE FROM "StaffSession"; DELETE FROM "StaffLink";
    UPDATE "Account" SET "recoveryCodeHash" = NULL, "recoveryExpiresAt" = NULL WHERE "recoveryCodeHash" IS NOT NULL`);
  await session.query(
    'INSERT INTO "Secret" (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2',
    [RESTORE_SECRET, newId()],
  );
  const revoked = await session.query(
    'UPDATE "ApiKey" SET "revokedAt" = $1 WHERE "revokedAt" IS NULL AND coalesce("expiresAt" > $1, true) RETURNING id',
    [now.toISOString()],
  );
  return revoked.rows.length;
}

interface RestoreFacts {
  fileName: string;
  backupAt: string;
  now: Date;
  floor: number;
}

/** The next start publishes the restored content above the floor, since only a server knows its collections. */
export async function markRestored(session: Session, { fileName, backupAt, now, floor }: RestoreFacts): Promise<void> {
  await session.query('UPDATE "ContentState" SET "versionFloor" = $1, "lastVersion" = $1', [floor]);
  // A backup holds its own run as unfinished.
  await session.script(
    `DELETE FROM "Restore"; UPDATE "BackupRun" SET state = 'DONE', percent = 100 WHERE state = 'RUNNING'`,
  );
  await session.query('INSERT INTO "Restore" ("fileName", "backupAt", "restoredAt") VALUES ($1, $2, $3)', [
    fileName,
    backupAt,
    now.toISOString(),
  ]);
}
