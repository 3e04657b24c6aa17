import pg from 'pg';

export const TEMPLATE_DATABASE = 'migrated';

export function withDatabase(url: string, name: string): string {
  return new URL(`/${name}`, url).href;
}

/** Runs SQL on a connection of its own. */
export async function runSql(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}
