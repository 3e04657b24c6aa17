import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDurablePGlite } from '../../src/core/database/durable-pglite';
import { runSql } from '../support/postgres-sql';
import { createStorage, onPostgres, type Storage } from '../support/storage';
import { expectEmailsToGoOut, expectWhole, FIXTURES, openStoredGame, unpack } from './stored-game';

/** PGlite cannot open the folder of another major version of PostgreSQL, and released data folders are of this one. */
const EMBEDDED_MAJOR = '19';

async function load(sql: string): Promise<Storage> {
  const storage = await createStorage({ migrated: !onPostgres });
  if (storage.databaseUrl) await runSql(storage.databaseUrl, sql);
  else {
    const folder = join(storage.dataDir, 'database');
    expect(readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim()).toBe(EMBEDDED_MAJOR);
    // Emptying the template is quicker than making a cluster.
    const pglite = await openDurablePGlite(folder);
    await pglite.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${sql}`).finally(() => pglite.close());
  }
  return storage;
}

test.each(FIXTURES)('a game stored at %s opens whole', async (name) => {
  const stored = await openStoredGame(name, await load(unpack(name, 'database.sql.gz')));

  const [{ token, accountId }] = stored.expected.players;
  expect(await stored.server.game(token).query('{ me { id } }')).toEqual({ me: { id: accountId } });
  const { gameSettings } = await stored.server.game().query('{ gameSettings { revealPuzzleAnswers } }');
  expect(gameSettings.revealPuzzleAnswers).toBe(true);
  await expectWhole(stored);
  await expectEmailsToGoOut(stored);
});
