import { randomCode } from '../crypto';
import type { OwnSession } from '../database/database';
import { appliedMigrations, type Session } from '../database/migrate';
import { quote, readSequences, select } from './catalogue';
import type { Header } from './format';
import { listSources, slicesOf, type Source } from './sources';

/** The database as it stood at one moment. */
export interface Snapshot extends Pick<Header, 'migrations' | 'sequences'> {
  sources: (Source & { rows: number })[];
}

/** A server's own settings must not decide how values are spelled. */
const BEGIN = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL bytea_output = 'hex'; SET LOCAL extra_float_digits = 3; SET LOCAL row_security = off`;

async function describe(session: Session, prepare: (source: Source) => Promise<Source>): Promise<Snapshot> {
  const migrations = (await appliedMigrations(session)).sort();
  const sources = [];
  for (const source of await listSources(session)) {
    const count = `SELECT count(*)::float8 AS rows FROM ${source.relation}`;
    const [counted] = await select<{ rows: number }>(session, count);
    const rows = counted?.rows ?? 0;
    sources.push({ ...(rows > 0 ? await prepare(source) : source), rows });
  }
  return { migrations, sources, sequences: await readSequences(session) };
}

async function copyAside(session: Session, source: Source, relation: string): Promise<Source> {
  const columns = source.columns.map(quote).join(', ');
  await session.script(`CREATE TABLE ${relation} AS SELECT ${columns} FROM ${source.relation} WITH NO DATA`);
  for await (const slice of slicesOf(session, source)) {
    await session.script(`INSERT INTO ${relation} SELECT ${columns} FROM ${slice}`);
  }
  return { ...source, relation };
}

/**
 * PostgreSQL keeps the moment in a transaction. On the embedded database that would stop all other work until the file
 * is written, so it stops only while the tables are copied to temporary ones.
 */
export async function withSnapshot<T>(session: OwnSession, work: (snapshot: Snapshot) => Promise<T>): Promise<T> {
  const copies: string[] = [];
  const nameCopy = () => copies[copies.push(`pg_temp.backup_${randomCode(12)}`) - 1] ?? '';
  try {
    if (session.alone) {
      return await work(await session.alone((own) => describe(own, (source) => copyAside(own, source, nameCopy()))));
    }
    await session.script(BEGIN);
    return await work(await describe(session, (source) => Promise.resolve(source)));
  } finally {
    const cleanUps = session.alone ? copies.map((copy) => `DROP TABLE IF EXISTS ${copy}`) : ['ROLLBACK'];
    // After a failure the session may be gone, and that failure is the one to report.
    for (const sql of cleanUps) await session.script(sql).catch(() => undefined);
  }
}
