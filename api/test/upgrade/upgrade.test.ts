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

test('a change set that was with testers still is, and the release that it was stored as can be read', async () => {
  const [name] = FIXTURES;
  const [tester, other] = JSON.parse(unpack(name, 'expected.json.gz')).players;
  const asFirstStored = `
    INSERT INTO public."ChangeSet" (id, sequence, note, state, "inDraft", fingerprint, "changeCount", "authorName",
      "createdAt", "testerIds", "testVersion", "acceptedWarnings", "requesterNames")
    VALUES ('tried', 1, 'A hint', 'TESTING', false, '', 1, 'owner', now(), '{${tester.accountId}}', 6, '{}', '{}');
    INSERT INTO public."ChangeSetEdit"
    SELECT 'tried', collection, "rowId", data, data || '{"hint1": "For testers"}', '{}' FROM public."ReleasedRow"
    WHERE "rowId" = 'level-04' AND "toVersion" IS NULL;
    INSERT INTO public."Release" VALUES (6, 'TEST', 'A hint', NULL, 'owner', now(), '', 1, NULL, 'tried');
    UPDATE public."ContentState" SET "lastVersion" = 6;`;
  const { server } = await openStoredGame(name, await load(unpack(name, 'database.sql.gz') + asFirstStored));

  const isTried = async ({ token }) =>
    (await server.game(token).query('{ levels { hint1 } }')).levels.some(({ hint1 }) => hint1 === 'For testers');
  expect([await isTried(tester), await isTried(other)]).toEqual([true, false]);
  const stored = await server.app.services.content.releaseAt(server.db, 6);
  expect(stored.table('levels').get('level-04').hint1).toBe('For testers');
  expect(await server.db.changeSet.findMany()).toMatchObject([{ state: 'TESTING', fitsLive: true, wasOverlay: true }]);
});
