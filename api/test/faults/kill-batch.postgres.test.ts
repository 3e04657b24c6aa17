import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { editor } from '../helpers/content';
import { ADJUST } from '../helpers/economy';
import { newGuest, times } from '../helpers/player';
import { runSql } from '../support/postgres-sql';
import { createStorage } from '../support/storage';
import { eventually } from '../support/wait';
import { expectCleanDoctor, startProcess } from './server-process';

const PURCHASE = 'mutation ($id: ID!) { purchase(mallPriceId: "gem", expectedPrice: 1, requestId: $id) { id } }';

/** A lone purchase dawdles, so that others gather. Several in one statement wait there until the gate has a row. */
const HOLD_BATCHES = `
  CREATE TABLE gate (commits boolean);
  CREATE SEQUENCE held;
  CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF (SELECT count(*) FROM added) = 1 THEN PERFORM pg_sleep(0.1); RETURN NULL; END IF;
    PERFORM setval('held', (SELECT count(*) FROM added));
    WHILE NOT EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.02); END LOOP;
    IF NOT (SELECT commits FROM gate) THEN RAISE 'Undone'; END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER hold AFTER INSERT ON "Purchase" REFERENCING NEW TABLE AS added EXECUTE FUNCTION hold()`;

test.each([true, false])('kill -9 while a batch is written pays each player once (it commits: %s)', async (commits) => {
  const storage = await createStorage();
  const sql = (text) => runSql(storage.databaseUrl, text);
  const killed = await startProcess(storage);
  const owner = await killed.signIn();
  const edit = editor(owner);
  await edit.create('currency', { id: 'gold', name: 'Gold' });
  await edit.create('currency', { id: 'gems', name: 'Gems' });
  const reward = { currencies: [{ currencyId: 'gems', amount: 1 }] };
  await edit.create('mallPrice', { id: 'gem', name: 'A gem', currencyId: 'gold', price: 1, reward });
  await edit.publish();
  const players = await Promise.all(times(12, () => newGuest(killed)));
  for (const { id } of players)
    await owner.query(ADJUST, { accountId: id, currencyId: 'gold', amount: 5, requestId: randomUUID() });
  const buyAll = (server) => players.map(({ id, token }) => server.game(token).query(PURCHASE, { id }));

  await sql(HOLD_BATCHES);
  const sent = Promise.allSettled(buyAll(killed));
  await eventually(async () => expect(await sql('SELECT FROM held WHERE last_value > 1')).toHaveLength(1));
  await killed.stop('SIGKILL');
  const answered = (await sent).flatMap(({ value }) => value?.purchase.id ?? []);
  expect(answered.length).toBeLessThan(players.length - 1);
  expect((await sql('SELECT id FROM "Purchase"')).map(({ id }) => id)).toEqual(expect.arrayContaining(answered));
  await sql(`INSERT INTO gate VALUES (${commits})`);
  await sql('DROP TRIGGER hold ON "Purchase"; DROP TABLE gate; DROP SEQUENCE held');

  const successor = await startProcess(storage);
  const repeated = await Promise.all(buyAll(successor));
  expect(repeated.map(({ purchase }) => purchase.id)).toEqual(expect.arrayContaining(answered));
  expect(
    await sql(`SELECT "currencyId" AS id, balance::int, count(*)::int FROM "Wallet"
      WHERE "currencyId" IN ('gold', 'gems') GROUP BY 1, 2 ORDER BY 1`),
  ).toEqual([
    { id: 'gems', balance: 1, count: players.length },
    { id: 'gold', balance: 4, count: players.length },
  ]);
  await successor.stop('SIGKILL');
  await expectCleanDoctor(storage);
});
