import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { tsImport } from 'tsx/esm/api';

/** Runs `work` with a function that takes SQL and answers its rows. */
export async function withSql(url, work) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await work(async (sql) => (await client.query(sql)).rows);
  } finally {
    await client.end();
  }
}

/** Runs `work` with the given PostgreSQL server, or else with a throwaway one such as the tests use. */
export async function withPostgres({ databaseUrl, durable }, work) {
  if (databaseUrl) return work(databaseUrl);
  const { startPostgres } = await tsImport('../../test/support/postgres-server.ts', import.meta.url);
  const { url, stop } = await startPostgres({ durable });
  try {
    return await work(url);
  } finally {
    await stop();
  }
}

/** Runs `work` with the URL of a new database on that server, and drops it afterwards. */
export function withScratchDatabase(serverUrl, work) {
  const name = `castellan_bench_${randomUUID().slice(0, 8)}`;
  const url = Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
  return withSql(serverUrl, async (run) => {
    await run(`CREATE DATABASE ${name}`);
    try {
      return await work(url);
    } finally {
      await run(`DROP DATABASE ${name} WITH (FORCE)`);
    }
  });
}

/** The results of `measure(name, databaseUrl)` on the embedded database, and on an empty one of a PostgreSQL server. */
export async function onBothDatabases(options, measure) {
  const embedded = await measure('Embedded', undefined);
  const server = await withPostgres({ ...options, durable: true }, (serverUrl) =>
    withScratchDatabase(serverUrl, (databaseUrl) => measure('PostgreSQL', databaseUrl)),
  );
  return [embedded, server];
}
