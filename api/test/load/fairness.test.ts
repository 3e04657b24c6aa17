import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/core/clock';
import { onPostgres, useServer } from '../harness';
import { newGuest, tally, times } from '../helpers/player';
import { until } from '../support/wait';

const server = useServer({ env: { MODULES: 'none', PLAYER_REQUESTS_PER_MINUTE: '100' } });
const SET_EMAIL = 'mutation { setEmail(email: null) { id } }';
const aliased = (count, field) => times(count, (index) => `a${index}: ${field}`).join(' ');

test("each mutation of a request counts against the player's allowance, before any of them runs", async () => {
  const player = await newGuest(server);
  const forty = `mutation { ...all } fragment all on Mutation { ${aliased(40, 'setEmail(email: null) { id }')} }`;
  expect(await tally(times(4, () => player.raw(forty)))).toEqual({ OK: 2, RATE_LIMITED: 2 });
  expect(await server.db.accountEvent.count({ where: { accountId: player.id, kind: 'setEmail' } })).toBe(80);
});

test('successful sign-ins are limited for each device and username', async () => {
  const password = 'a long password';
  await server.game().query(`mutation { register(username: "eager", password: "${password}") { token } }`);
  for (const field of [
    `signInWithDevice(deviceSecret: "${randomUUID()}")`,
    `signIn(username: "Eager", password: "${password}")`,
  ]) {
    const signIn = () => server.game().raw(`mutation { ${field} { token } }`);
    expect(await tally(times(35, signIn))).toEqual({ OK: 30, RATE_LIMITED: 5 });
    server.clock.advance(MINUTE);
    expect(await tally([signIn()])).toEqual({ OK: 1 });
  }
});

test('mutations without credentials are limited for each address', async () => {
  server.clock.advance(MINUTE);
  const fifty = `mutation { ${aliased(50, 'register(username: "", password: "") { token }')} }`;
  expect(await tally(times(26, () => server.game().raw(fifty)))).toEqual({ BAD_USER_INPUT: 24, RATE_LIMITED: 2 });
  server.clock.advance(MINUTE);
});

test.runIf(onPostgres)('a player who waits for their own lock holds one connection, and others go on', async () => {
  const [waiting, other] = [await newGuest(server), await newGuest(server)];
  const session = new pg.Client(server.app.services.config.databaseUrl);
  await session.connect();
  onTestFinished(() => session.end());
  await session.query(`BEGIN; SELECT FROM "Account" WHERE id = '${waiting.id}' FOR NO KEY UPDATE`);
  const blocked = async () =>
    (
      await server.db.$queryRaw`
        SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
    ).length;

  const answers = tally(times(30, () => waiting.raw(SET_EMAIL)));
  await until(blocked);
  for (let round = 0; round < 5; round++) await other.query(SET_EMAIL);
  expect(await blocked()).toBe(1);
  await session.query('COMMIT');
  expect(await answers).toEqual({ OK: 30 });
});

test('strangers on the game API cannot use up the sign-ins of staff at their address', async () => {
  server.clock.advance(MINUTE);
  const fifty = `mutation { ${aliased(50, 'signOut')} }`;
  expect(await tally(times(25, () => server.game().raw(fifty)))).toMatchObject({ RATE_LIMITED: 1 });
  const signIn = 'mutation { createStaffToken(username: "nobody", password: "a wrong password") { token } }';
  expect(await tally([server.admin().raw(signIn)])).toEqual({ UNAUTHENTICATED: 1 });
  server.clock.advance(MINUTE);
});
