import { expect, test } from 'vitest';
import { doctorsFindings, newShopper, order, PURCHASE } from '../helpers/economy';
import { onPostgres, useServer } from '../harness';
import { runSql } from '../support/postgres-sql';
import { eventually } from '../support/wait';
import { expectRetryable } from './outage-checks';

const server = useServer({ sample: true, env: { DATABASE_POOL_SIZE: '2', DATABASE_WAIT_SECONDS: '2' } });
const sql = (statement: string) => server.db.$executeRawUnsafe(statement);

/** A purchase fails while `fault` lasts and leaves no trace; repeated afterwards, it pays once. */
async function expectPurchaseToSurvive(message: RegExp, fault: (during: () => Promise<void>, player) => Promise<void>) {
  const player = await newShopper(server, 20);
  const [before, purchase] = [await player.balances(), order('three-lives', 5)];
  await fault(async () => expectRetryable([await player.error(PURCHASE, purchase)], message), player);
  expect(await player.balances()).toEqual(before);

  const first = await eventually(() => player.query(PURCHASE, purchase));
  expect(await player.query(PURCHASE, purchase)).toEqual(first);
  expect(await player.balances()).toEqual({ ...before, coins: 15, lives: before.lives + 3 });
  expect(await doctorsFindings(server)).toEqual([]);
}

test.each([
  ['a statement', 'NOT DEFERRABLE'],
  ['the commit', 'DEFERRABLE INITIALLY DEFERRED'],
])('%s that finds the disk full', (_step, timing) =>
  expectPurchaseToSurvive(/disk is full/, async (during) => {
    await sql('CREATE SCHEMA fault');
    await sql(`CREATE FUNCTION fault.fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$`);
    await sql(
      `CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON "Purchase" ${timing} FOR EACH ROW EXECUTE FUNCTION fault.fail()`,
    );
    await during().finally(() => sql('DROP SCHEMA fault CASCADE'));
  }),
);

test('a read-only database, which still answers reads', () =>
  expectPurchaseToSurvive(/read-only/, async (during, player) => {
    const { databaseUrl } = server.app.services.config;
    const setReadOnly = async (value: string) => {
      const setting = `SET default_transaction_read_only = ${value}`;
      if (!databaseUrl) return void (await sql(setting));
      await runSql(
        databaseUrl,
        `BEGIN READ WRITE; ALTER DATABASE ${new URL(databaseUrl).pathname.slice(1)} ${setting}; COMMIT`,
      );
    };
    await setReadOnly('on');
    // The connections that replace these stay read-only for good, like those to a primary that has been demoted.
    const endOthers = `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`;
    if (databaseUrl) await runSql(databaseUrl, endOthers);
    try {
      // Long enough for a request to count as new activity, which is a write.
      server.clock.advance(600_000);
      await eventually(async () => expect(await player.balances()).toMatchObject({ coins: 20 }));
      await during();
    } finally {
      await setReadOnly('off');
    }
  }));

test.runIf(onPostgres)('an exhausted pool, during which published content is served', () =>
  expectPurchaseToSurvive(/busy/, async (during, player) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    let holding = 0;
    const holders = [1, 2].map(() => server.app.services.db.transaction(() => (holding++, held)));
    await eventually(() => expect(holding).toBe(2));
    const [{ mallPrices }, readiness] = await Promise.all([
      player.query('{ mallPrices { id } }'),
      fetch(`${server.url}/health/ready`),
      during(),
    ]).finally(release);
    await Promise.all(holders);
    expect(mallPrices).toContainEqual({ id: 'three-lives' });
    expect(readiness.status).toBe(503);
  }),
);
