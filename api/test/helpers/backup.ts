import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { readBackup } from '../../src/core/backup';
import { packagePath } from '../../src/core/paths';
import { startNode } from '../support/child';
import { closeWithFile } from '../support/open-resources';

export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'castellan-backup-'));
  closeWithFile({ close: () => rm(folder, { recursive: true, force: true }) });
  return folder;
}

/** A backup's rows by table, as objects of text. */
export async function rowsIn(path: string) {
  const tables = {};
  await readBackup(path, async ({ name, columns }, rows) => {
    const objects = JSON.parse(rows).map((row) => Object.fromEntries(columns.map((column, at) => [column, row[at]])));
    (tables[name] ??= []).push(...objects);
  });
  return tables;
}

/** Every row and sequence, read without the backup's own code. `query` gives the rows of a statement. */
export async function contentsOf(
  query: (sql: string) => Promise<Record<string, string>[]>,
): Promise<Record<string, string[]>> {
  const tables = await query(
    `SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`,
  );
  const selects = tables.map(
    ({ tablename }) => `SELECT '${tablename}' AS name, to_jsonb(t)::text AS row FROM "${tablename}" t`,
  );
  const sequences = `SELECT sequencename::text, last_value::text FROM pg_sequences WHERE schemaname = 'public'`;
  const contents = {};
  for (const { name, row } of await query([...selects, sequences].join(' UNION ALL ')))
    (contents[name] ??= []).push(row);
  for (const rows of Object.values<string[]>(contents)) rows.sort();
  return contents;
}

export function buildServer(): void {
  execFileSync(process.execPath, [packagePath('scripts/build.mjs'), 'server']);
}

export const castellan = (env: Record<string, string>, ...args: string[]) =>
  startNode([packagePath('dist/api/main.js'), ...args], { cwd: env.DATA_DIR, env });

/** What a command that must succeed printed. */
export async function succeed(env: Record<string, string>, ...args: string[]): Promise<string> {
  const { status, output } = await castellan(env, ...args).ended;
  expect(status, output).toBe(0);
  return output;
}
