import { expect, test } from 'vitest';
import { editor } from '../helpers/content';
import { addCrowd, newBoard, prizes } from '../helpers/scores';
import { runSql } from '../support/postgres-sql';
import { createStorage } from '../support/storage';
import { eventually } from '../support/wait';
import { expectCleanStop, startProcess } from './server-process';

/** The second step of paying waits, with its mail written, until the gate has a row. */
const HOLD_SECOND_STEP = `
  CREATE TABLE gate ();
  CREATE SEQUENCE held START 2;
  CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM nextval('held');
    WHILE NOT EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.02); END LOOP;
    RETURN NULL;
  END $$;
  CREATE TRIGGER hold AFTER UPDATE OF "paidCount" ON "ScorePeriod"
    FOR EACH ROW WHEN (OLD."paidCount" > 0) EXECUTE FUNCTION hold()`;

test('a season that closes during kill -9 pays each winner once', { timeout: 180_000 }, async () => {
  const storage = await createStorage();
  const sql = (text) => runSql(storage.databaseUrl, text);
  const killed = await startProcess(storage);
  const owner = await killed.signIn();
  await editor(owner).create('currency', { id: 'coins', name: 'Coins' });
  const server = { ...killed, owner, db: { $executeRawUnsafe: sql } };
  const { boardId } = await newBoard(server, { rewards: prizes({ 1: 50, 2500: 20, 4200: 5 }) }, [0]);
  await addCrowd(server, boardId, 4300, '5000 - n');

  await sql(`${HOLD_SECOND_STEP}; UPDATE "ScorePeriod" SET "endsAt" = now()`);
  await eventually(async () => expect(await sql('SELECT FROM held WHERE is_called')).toHaveLength(1));
  const survivor = await startProcess(storage);
  await killed.stop('SIGKILL');
  expect(await sql('SELECT count(*)::int FROM "MailReceipt"')).toEqual([{ count: 2000 }]);
  await sql('INSERT INTO gate DEFAULT VALUES');

  const finished = () => sql('SELECT "paidCount" FROM "ScorePeriod" WHERE "finishedAt" IS NOT NULL');
  await eventually(async () => expect(await finished()).toEqual([{ paidCount: 4200 }]));
  expect(
    await sql(`
      SELECT (reward #>> '{currencies,0,amount}')::int AS coins, count(*)::int AS mails,
        count(DISTINCT "accountId")::int AS players, min(5000 - score)::int AS first, max(5000 - score)::int AS last
      FROM "MailReceipt" JOIN "Mail" m ON m.id = "mailId" JOIN "Score" USING ("accountId") GROUP BY 1 ORDER BY 1 DESC`),
  ).toEqual([
    { coins: 50, mails: 1, players: 1, first: 1, last: 1 },
    { coins: 20, mails: 2499, players: 2499, first: 2, last: 2500 },
    { coins: 5, mails: 1700, players: 1700, first: 2501, last: 4200 },
  ]);
  await expectCleanStop(survivor);
});
