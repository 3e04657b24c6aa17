import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { onPostgres, useServer } from '../../../../test/harness';
import { after, passTime } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { doctorsFindings, newShopper } from '../../../../test/helpers/economy';
import { DEVICE_SIGN_IN, newGuest, outcomeOf, tally, times } from '../../../../test/helpers/player';
import { MINUTE } from '../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
beforeAll(async () => {
  const { create, settings, publish } = editor(server.owner);
  await create('item', { id: 'sword', name: 'Sword', maxStack: 1 });
  await settings({ bagCells: 1 });
  await publish();
});
// All tests guess from one address.
beforeEach(() => server.clock.advance(10 * MINUTE));
afterAll(async () => expect(await doctorsFindings(server)).toEqual([]));

const CREATE = `mutation ($input: CreateGiftCodeInput!, $requestId: ID) {
  gift: createGiftCode(input: $input, requestId: $requestId) { id code revision }
}`;
const BATCH = `mutation ($input: CreateGiftCodeBatchInput!, $requestId: ID) {
  gift: createGiftCodeBatch(input: $input, requestId: $requestId) { id code }
}`;
const UPDATE = `mutation ($id: ID!, $revision: Int!, $input: UpdateGiftCodeInput!) {
  updateGiftCode(id: $id, revision: $revision, input: $input) { state }
}`;
const EXPORT =
  'mutation ($id: ID!, $after: String) { chunk: exportGiftCodes(id: $id, after: $after) { csv endCursor hasNextPage } }';
const REDEEM = `mutation ($code: String!, $requestId: ID!) {
  redeemCode(code: $code, requestId: $requestId) { reward { currencies { currencyId amount } } }
}`;

const coins = (amount) => ({ currencies: [{ currencyId: 'coins', amount }] });
const shared = (more) => ({ input: { name: 'Launch', maxRedemptions: 10, reward: coins(100), ...more } });
const create = async (more = {}) => (await server.owner.query(CREATE, shared(more))).gift;
const typing = (code) => ({ code, requestId: randomUUID() });
async function redeem(player, code) {
  const response = await player.raw(REDEEM, typing(code));
  return response.body.errors?.[0].extensions.reason ?? outcomeOf(response);
}
const act = (action, { id }) =>
  server.owner.raw(`mutation { ${action}(id: "${id}") ${action === 'deleteGiftCode' ? '' : '{ id }'} }`);

async function exported({ id }) {
  let [csv, chunk] = ['', { hasNextPage: true }];
  while (chunk.hasNextPage) {
    ({ chunk } = await server.owner.query(EXPORT, { id, after: chunk.endCursor }));
    csv += chunk.csv;
  }
  return csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
}

test('90 attempts through every process, on a code limited to 10, pay exactly 10 players', async () => {
  const servers = onPostgres ? [server, await server.sibling()] : [server];
  const { id, code } = await create();
  const signIn = async () => (await server.game().query(DEVICE_SIGN_IN, { secret: randomUUID() })).session.token;
  const tokens = await Promise.all(times(30, signIn));
  const attempts = times(90, (index) =>
    servers[index % servers.length].game(tokens[Math.floor(index / 3)]).raw(REDEEM, typing(code)),
  );
  expect(await tally(attempts)).toEqual({ OK: 10, NOT_ALLOWED: 80 });

  const { giftCode, redeemed, paid } = await server.owner.query(`{
    giftCode(id: "${id}") { state redemptionCount }
    redeemed: giftCodeRedemptions(giftCodeId: "${id}") { nodes { accountId } }
    paid: ledgerEntries(search: "${id}") { nodes { accountId amount cause subjectName } }
  }`);
  expect(giftCode).toEqual({ state: 'USED_UP', redemptionCount: 10 });
  expect(new Set(redeemed.nodes.map(({ accountId }) => accountId)).size).toBe(10);
  expect(paid.nodes).toEqual(
    redeemed.nodes.map((who) => ({ ...who, amount: 100, cause: 'GIFT_CODE', subjectName: 'Launch' })),
  );
});

test('case, width, spaces and dashes do not matter, a player is paid once, and no two gifts share a code', async () => {
  await create({ code: 'New-Year 新年2031' });
  for (const typed of ['newyear新年2031', ' ＮＥＷ－ｙｅａｒ\u3000新年——２０３１\u200b\n']) {
    const player = await newShopper(server);
    const request = typing(typed);
    for (let round = 0; round < 2; round++)
      expect(await player.query(REDEEM, request)).toEqual({ redeemCode: { reward: coins(100) } });
    expect(await redeem(player, 'NEW YEAR 新年 2031')).toBe('ALREADY_REDEEMED');
    expect((await player.balances()).coins).toBe(100);
  }
  expect((await server.owner.error(CREATE, shared({ code: 'NEWYEAR-新年-2031' }))).code).toBe('CONFLICT');
});

test.each([
  [{ code: 'a-b-c' }, 'input.code'],
  [{ code: '#ACDE' }, 'input.code'],
  [{ reward: {} }, 'input.reward'],
  [{ reward: { items: [{ itemId: 'unicorn', quantity: 1 }] } }, 'input.reward.items.0.itemId'],
  [{ endsAt: '2001-01-01T00:00:00Z' }, 'input.endsAt'],
])('a gift with %j is refused', async (fields, path) => {
  expect(await server.owner.error(CREATE, shared(fields))).toMatchObject({ fields: [{ path }] });
});

test('it works within its window and while it is on, its limit can be raised, and a full bag uses nothing up', async () => {
  const window = { startsAt: after(server, MINUTE), endsAt: after(server, 2 * MINUTE) };
  const gift = await create({ ...window, maxRedemptions: 1, reward: { items: [{ itemId: 'sword', quantity: 1 }] } });
  const [laden, first, second, late] = await Promise.all(times(4, () => newShopper(server)));
  await laden.give(['sword', 1]);
  expect(await redeem(first, gift.code)).toBe('NOT_STARTED');
  server.clock.advance(MINUTE);
  expect(await redeem(laden, gift.code)).toBe('BAG_FULL');
  await act('switchGiftCodeOff', gift);
  expect(await redeem(first, gift.code)).toBe('ENDED');
  await act('switchGiftCodeOn', gift);
  expect([await redeem(first, gift.code), await redeem(second, gift.code)]).toEqual(['OK', 'USED_UP']);

  const raise = (revision) =>
    server.owner.raw(UPDATE, { id: gift.id, revision, input: { name: 'More', maxRedemptions: 5 } });
  expect([outcomeOf(await raise(1)), outcomeOf(await raise(3))]).toEqual(['CONFLICT', 'OK']);
  expect(await redeem(second, gift.code)).toBe('OK');
  server.clock.advance(MINUTE);
  expect(await redeem(late, gift.code)).toBe('ENDED');
  expect(outcomeOf(await act('deleteGiftCode', gift))).toBe('CONFLICT');

  const mistake = await create();
  await act('deleteGiftCode', mistake);
  expect(await redeem(late, mistake.code)).toBe('NOT_FOUND');
});

test('a batch of 100,000 is made once, and exports distinct codes that each work once, one for a player', async () => {
  const request = { input: { name: 'Flyers', count: 100_000, reward: coins(5) }, requestId: randomUUID() };
  const { gift } = await server.owner.query(BATCH, request);
  expect(await server.owner.query(BATCH, request)).toEqual({ gift });
  const [header, ...rows] = await exported(gift);
  const codes = rows.map(([, code]) => code);
  expect(header).toEqual(['number', 'code', 'redeemedAt', 'accountId']);
  expect([codes.length, new Set(codes).size]).toEqual([100_000, 100_000]);
  expect(codes.filter((code) => !/^[^0O1IL2Z5S8B]{4}(-[^0O1IL2Z5S8B]{4}){3}$/.test(code))).toEqual([]);

  const players = await Promise.all(times(4, () => newGuest(server)));
  const last = codes.at(-1);
  expect(await tally(players.slice(1).map((player) => player.raw(REDEEM, typing(last))))).toEqual({
    OK: 1,
    NOT_ALLOWED: 2,
  });
  const [player] = players;
  const spliced = [codes[0].slice(0, 10) + codes[1].slice(10), `#${codes[0].slice(0, 4)}`];
  for (const code of spliced) expect(await redeem(player, code)).toBe('NOT_FOUND');
  expect(await redeem(player, codes[0].toLowerCase().replaceAll('-', ' '))).toBe('OK');
  expect(await redeem(player, codes[1])).toBe('ALREADY_REDEEMED');

  const support = await server.staff('support');
  const { who } = await support.query(
    `{ who: giftCodeRedemptions(search: "${codes[0]}") { nodes { accountId code } } }`,
  );
  expect(who.nodes).toEqual([{ accountId: player.id, code: codes[0] }]);
  const { chunk } = await server.owner.query(EXPORT, { id: gift.id });
  expect(chunk.csv.split('\r\n')[1]).toBe(`1,${codes[0]},${server.clock.now().toISOString()},${player.id}`);
});

test('wrong codes lock an account, and an address however many guests it makes', async () => {
  const { code } = await create();
  const [guesser, ...guests] = await Promise.all(times(6, () => newGuest(server)));
  const honest = typing((await create()).code);
  const answer = await guesser.query(REDEEM, honest);
  const guesses = (player, count) => times(count, () => player.raw(REDEEM, typing(randomUUID())));
  expect(await tally(guesses(guesser, 15))).toEqual({ NOT_FOUND: 10, RATE_LIMITED: 5 });
  expect(await guesser.error(REDEEM, typing(code))).toMatchObject({ code: 'RATE_LIMITED', retryAfterSeconds: 600 });
  expect(await guesser.query(REDEEM, honest)).toEqual(answer);

  expect(await redeem(guests[0], code)).toBe('OK');
  expect(await tally(guests.flatMap((guest) => guesses(guest, 9)))).toEqual({ NOT_FOUND: 40, RATE_LIMITED: 5 });
  expect(await redeem(await newGuest(server), code)).toBe('RATE_LIMITED');
  server.clock.advance(10 * MINUTE);
  expect(await redeem(guesser, code)).toBe('OK');
});

test('a code is kept from readers, the audit log and public content, and a lost answer can be repeated', async () => {
  const request = { ...shared({ code: 'HUSHHUSH' }), requestId: randomUUID() };
  const { gift } = await server.owner.query(CREATE, request);
  expect(await server.owner.query(CREATE, request)).toEqual({ gift });
  expect((await server.owner.error(CREATE, { ...request, ...shared({ code: 'HUSHHUSH2' }) })).code).toBe('CONFLICT');
  await server.owner.error(CREATE, shared({ code: 'HUSHHUSH' }));
  await act('switchGiftCodeOff', gift);

  const audit = await server.db.auditLog.findMany({
    where: { action: { contains: 'GiftCode' } },
    omit: { sequence: true },
  });
  expect(JSON.stringify(audit)).toContain(gift.id);
  expect(JSON.stringify(audit) + (await (await fetch(`${server.url}/content/snapshot`)).text())).not.toMatch(/hush/i);
  const viewer = await server.staff('viewer');
  expect((await viewer.error(`{ giftCode(id: "${gift.id}") { code } }`)).code).toBe('FORBIDDEN');
  const SEARCH = '{ giftCodes(search: "hush hush") { nodes { id } } }';
  expect((await viewer.query(SEARCH)).giftCodes.nodes).toEqual([]);
  expect((await server.owner.query(SEARCH)).giftCodes.nodes).toEqual([{ id: gift.id }]);
});

test("the grant ceiling holds for making a code, and for reading, exporting or extending another's", async () => {
  const { createApiKey } = await server.owner.query(
    'mutation { createApiKey(input: { name: "Promo", permissions: ["codes.read", "codes.manage"], grantCeiling: 99 }) { token } }',
  );
  const junior = server.admin(createApiKey.token);
  const twice = { currencies: [...coins(50).currencies, ...coins(50).currencies] };
  const batch = { input: { name: 'Few', count: 2, reward: twice } };
  const [gift, { gift: few }] = [await create(), await server.owner.query(BATCH, batch)];
  expect(await junior.query(`{ giftCode(id: "${gift.id}") { code } }`)).toEqual({ giftCode: { code: null } });
  const sought = `{ giftCodes(search: "${gift.code}") { nodes { id } } }`;
  expect((await junior.query(sought)).giftCodes.nodes).toEqual([]);
  const refused = [
    junior.raw(CREATE, shared({ reward: twice })),
    junior.raw(BATCH, batch),
    junior.raw(EXPORT, { id: few.id }),
    junior.raw(UPDATE, { id: gift.id, revision: 1, input: { name: 'More', maxRedemptions: 999 } }),
    junior.raw(`mutation { switchGiftCodeOn(id: "${gift.id}") { id } }`),
  ];
  expect(await tally(refused)).toEqual({ FORBIDDEN: 5 });
  await junior.query(`mutation { switchGiftCodeOff(id: "${gift.id}") { id } }`);
  expect((await junior.query(CREATE, shared({ reward: coins(99) }))).gift.code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
});

test('a repair takes a wrong gift back, items too, and the review warns of removing what a code gives', async () => {
  const gift = await create({ name: 'Typo', reward: { ...coins(9000), items: [{ itemId: 'sword', quantity: 1 }] } });
  const player = await newShopper(server, 7);
  await redeem(player, gift.code);
  const { exported: data } = await server.owner.query(
    `mutation { exported: exportPlayerData(accountId: "${player.id}") }`,
  );
  expect(JSON.stringify(data)).toContain('"name":"Typo"');
  await server.owner.query(`mutation {
    startRepair(input: { cause: GIFT_CODE, subjectId: "${gift.id}", remedy: TAKE_BACK }, reason: "Typo") { id }
  }`);
  await passTime(server, 0);
  expect([(await player.balances()).coins, await player.bag()]).toEqual([7, []]);

  await editor(server.owner).remove('item', 'sword');
  const { pendingChanges } = await server.owner.query('{ pendingChanges { warnings { message } } }');
  expect(pendingChanges.warnings).toContainEqual({ message: expect.stringContaining('the gift code "Typo" gives it') });
});

test('after a restore, which may have switched a leaked code on again, codes wait for an owner', async () => {
  const [leaked, sound] = [await create(), await create()];
  const now = server.clock.now();
  await server.db.restore.create({ data: { fileName: 'old.backup', backupAt: now, restoredAt: now } });
  await server.restart();
  const player = await newGuest(server);
  expect(await redeem(player, leaked.code)).toBe('ON_HOLD');
  const { giftCode, restoreHold } = await server.owner.query(
    `{ giftCode(id: "${leaked.id}") { state } restoreHold { waiting { en path } } }`,
  );
  expect(giftCode.state).toBe('ON_HOLD');
  expect(restoreHold.waiting).toContainEqual({ en: 'Gift codes', path: '/gift-codes' });

  await act('switchGiftCodeOff', leaked);
  await server.owner.query('mutation { releaseHeldJobs(reason: "Checked") }');
  expect([await redeem(player, leaked.code), await redeem(player, sound.code)]).toEqual(['ENDED', 'OK']);
});
