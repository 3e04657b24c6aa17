import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import { MINUTE } from '../../src/core/clock';
import { packagePath } from '../../src/core/paths';
import { startServer, TestClock } from '../harness';
import { Mailbox } from '../helpers/email';
import { newApiKey } from '../helpers/team';
import type { Storage } from '../support/storage';
import { FIRST_PURCHASE, OWNER, PASSWORD, SIGN_IN } from './play-game';
import { WAITING_EMAILS } from './waiting-emails';

export const fixturePath = (...path: string[]) => packagePath('api/test/upgrade/fixtures', ...path);
export const unpack = (name: string, file: string) => gunzipSync(readFileSync(fixturePath(name, file))).toString();
export const FIXTURES = readdirSync(fixturePath()).sort();

/** Starts on a fixture's data at the time that it was stored, so that nothing in it has expired. */
export async function openStoredGame(name: string, storage: Storage) {
  const json = unpack(name, 'expected.json.gz');
  const { madeAt, url } = JSON.parse(json);
  const mailbox = new Mailbox();
  await mailbox.open();
  onTestFinished(() => mailbox.close());
  const server = await startServer({
    env: { ...storage.env, ADMIN_USERNAME: undefined, SMTP_URL: mailbox.url() },
    clock: new TestClock(madeAt),
  });
  return { server, mailbox, expected: JSON.parse(json.replaceAll(url, server.url)) };
}

/** Everything reads as it did in the old version, and the game goes on from there. */
export async function expectWhole({ server, expected }) {
  const { createStaffToken } = await server
    .admin()
    .query(`mutation { createStaffToken(username: "${OWNER.username}", password: "${PASSWORD}") { token } }`);
  const owner = server.admin(createStaffToken.token);
  await expectReadings(owner, expected.readings);

  const picture = await (await fetch(server.url + expected.picture.path)).arrayBuffer();
  expect(expected.picture.path).toContain(createHash('sha256').update(Buffer.from(picture)).digest('hex').slice(0, 16));

  const games = [];
  for (const { name, readings } of expected.players) {
    const { signIn } = await server.game().query(SIGN_IN, { name, password: PASSWORD });
    games.push(server.game(signIn.token));
    await expectReadings(games.at(-1), readings);
  }
  const { leaderboard } = await games[0].query('{ leaderboard(board: LEVEL) { totalCount nodes { rank } } }');
  expect(leaderboard).toMatchObject({ totalCount: 2, nodes: [{ rank: 1 }, {}] });
  await expectToPlayOn(owner, games[0], expected.players[0].purchaseId);
  await expectPaidOnce(server, owner, games[0], expected.players[0]);

  const checks = await server.app.runTask('doctor', null);
  expect(checks.length).toBeGreaterThan(0);
  expect(checks.filter(({ problemCount }) => problemCount > 0)).toEqual([]);
  return owner;
}

/** The one that was queued goes at once, and the one that was cut off at its next try. Neither goes twice. */
export async function expectEmailsToGoOut({ server, mailbox }) {
  async function subjectsAfter(time: number) {
    server.clock.advance(time);
    for (let round = 0; round < 2; round++) await server.app.services.housekeeping.runAll();
    return mailbox.received.map(({ subject }) => subject).sort();
  }
  expect(await subjectsAfter(0)).toEqual([WAITING_EMAILS[1]]);
  expect(await subjectsAfter(20 * MINUTE)).toEqual(WAITING_EMAILS);
}

/** The owner paid this prize in the old version. */
async function expectPaidOnce(server, owner, game, { name, accountId }) {
  const key = await newApiKey({ owner, admin: (token) => server.admin(token) }, ['economy.grant']);
  const BALANCES = '{ playerSnapshot { balances { currencyId amount } } }';
  const before = await game.query(BALANCES);
  await key.client.query(
    `mutation { adjustBalance(accountId: "${accountId}", currencyId: "coins", amount: 5000000000, reason: "A prize", requestId: "prize-${name}") { id } }`,
  );
  expect(await game.query(BALANCES)).toEqual(before);
}

async function expectReadings(client, readings) {
  for (const { query, data } of readings) {
    const [[field, was]] = Object.entries(data);
    const is = (await client.query(query))[field];
    if (field === 'roles') {
      // The order of permissions means nothing, and a built-in role gains those of new features.
      for (const role of was.nodes) {
        const held = is.nodes.find(({ id }) => id === role.id)?.permissions ?? [];
        if (role.builtIn && role.permissions.every((permission) => held.includes(permission))) role.permissions = held;
      }
    }
    // An upgrade may add to a list, as it does to the audit log.
    if (was.nodes) for (const node of was.nodes) expect.soft(is.nodes, field).toContainEqual(node);
    else expect.soft(is, field).toEqual(was);
  }
}

async function expectToPlayOn(owner, game, purchaseId: string) {
  async function coins() {
    const { playerSnapshot } = await game.query('{ playerSnapshot { balances { currencyId amount } } }');
    return playerSnapshot.balances.find(({ currencyId }) => currencyId === 'coins').amount;
  }
  const before = await coins();
  expect((await game.query(FIRST_PURCHASE)).purchase.id).toBe(purchaseId);
  await game.query('mutation { claimAllMail { hasMore } }');
  expect(await coins()).toBe(before + 7);

  await owner.query('mutation { publish(note: "After the upgrade", acceptWarnings: true) { version } }');
  const { level } = await owner.query('{ level(id: "level-03") { hint1 draftState } }');
  expect(level).toEqual({ hint1: 'Still in the draft.', draftState: 'PUBLISHED' });
}
