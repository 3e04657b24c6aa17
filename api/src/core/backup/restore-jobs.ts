import type { Session } from '../database/migrate';
import { sqlOver } from '../jobs-sql';
import { select, type Table } from './catalogue';
import { JOBS_TABLE } from './format';

export const STAGED_JOBS = 'pg_temp.restored_jobs';

const COLUMNS = [
  { name: 'id', type: 'uuid' },
  { name: 'name', type: 'text' },
  { name: 'data', type: 'jsonb' },
];

/** pg-boss has a schema of its own, which stays as it is until the restore is certain. */
export async function stageJobs(session: Session): Promise<Table> {
  await session.script(`CREATE TABLE ${STAGED_JOBS} (${COLUMNS.map(({ name, type }) => `${name} ${type}`).join()})`);
  return { name: JOBS_TABLE, columns: COLUMNS, hasLongValues: false };
}

/** Queues the staged jobs afresh, in tables that this version of pg-boss makes. */
export async function queueStagedJobs(session: Session): Promise<void> {
  await session.script('DROP SCHEMA IF EXISTS pgboss CASCADE');
  const queues = await select<{ name: string }>(session, `SELECT DISTINCT name FROM ${STAGED_JOBS}`);
  if (queues.length === 0) return;
  const { default: PgBoss } = await import('pg-boss');
  const db = sqlOver({ query: (sql, values) => select(session, sql, values), execute: (sql) => session.script(sql) });
  const boss = new PgBoss({ db, supervise: false, schedule: false });
  await boss.start();
  for (const { name } of queues) await boss.createQueue(name);
  await session.script(`INSERT INTO ${JOBS_TABLE} (id, name, data) SELECT id, name, data FROM ${STAGED_JOBS}`);
}
