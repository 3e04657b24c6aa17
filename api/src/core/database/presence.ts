import { StartupError } from '../errors';
import type { Session } from './migrate';

/** Every connection to PostgreSQL shares this lock, and a restore needs it alone. */
const LOCK_ID = 72707370;

/** Its code is PostgreSQL's for a lock that is not available, so a request that meets it may be repeated. */
class ShutOut extends StartupError {
  readonly code = '55P03';
}

/**
 * Returns a mark that a restore changes. Given an earlier one, it refuses a process that was cut off during a restore,
 * whose keys and content are those of the database that was replaced.
 */
export async function announcePresence(session: Pick<Session, 'query'>, earlier?: unknown): Promise<unknown> {
  const { rows } = await session.query(
    `SELECT pg_try_advisory_lock_shared(${LOCK_ID}) AS granted, to_regclass('"ContentState"')::oid::text AS mark`,
  );
  if (!rows[0]?.granted) throw new ShutOut('A backup is being restored into this database; wait until that has ended.');
  if (earlier && earlier !== rows[0].mark) throw new ShutOut('The database has been restored; restart this process.');
  return rows[0].mark;
}

export async function claimForRestore(session: Session): Promise<boolean> {
  return (await session.query(`SELECT pg_try_advisory_lock(${LOCK_ID}) AS granted`)).rows[0]?.granted === true;
}
