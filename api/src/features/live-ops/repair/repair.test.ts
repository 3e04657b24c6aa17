import { randomUUID } from 'node:crypto';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { changeSets } from '../../../../test/helpers/change-set';
import { editor, level } from '../../../../test/helpers/content';
import { ADJUST, doctorsFindings, newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { onPostgres, useServer } from '../../../../test/harness';
import { times } from '../../../../test/helpers/player';
import { MINUTE } from '../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const EFFECT = 'taken { id amount } given { id amount } shortfall { id amount }';
const PREVIEW = `query ($input: RepairInput!) { previewRepair(input: $input) {
  playerCount recordCount settledCount isOngoing gained { id amount } paid { id amount } forecast { shortCount ${EFFECT} }
} }`;
const START = `mutation ($input: RepairInput!, $apology: ApologyInput) {
  startRepair(input: $input, apology: $apology, reason: "Typo") { id }
}`;
const amounts = (held = {}) => Object.entries(held).map(([id, amount]) => ({ id, amount }));
const effect = (taken?, given?, shortfall?) => ({
  taken: amounts(taken),
  given: amounts(given),
  shortfall: amounts(shortfall),
});
const preview = async (input) => (await server.owner.query(PREVIEW, { input })).previewRepair;
const start = async (input, apology?) => (await server.owner.query(START, { input, apology })).startRepair.id;
const read = async (id) =>
  (await server.owner.query(`{ repair(id: "${id}") { state doneCount shortCount ${EFFECT} } }`)).repair;
const work = (on = server) => on.app.services.housekeeping.runAll();
const refund = (id) => `mutation { refundPurchase(id: "${id}", reason: "Asked") { id } }`;
const inbox = async (player) =>
  (await player.query('{ inbox { nodes { title } } }')).inbox.nodes.map(({ title }) => title);
let edit;

async function repair(input, apology?) {
  const id = await start(input, apology);
  await work();
  return { id, ...(await read(id)) };
}

/** Publishes a new offer at this price. */
async function mistake(price, goods = { itemId: 'apple' }) {
  const { id } = await edit.create('mallPrice', { id: randomUUID(), currencyId: 'coins', price, ...goods });
  const scope = { cause: 'PURCHASE', subjectId: id, fromVersion: await edit.publish() };
  const buy = async (player, quantity = 1) =>
    (await player.query(PURCHASE, order(id, price, { quantity }))).purchase.id;
  return { scope, buy, priced: (remedy, rightAmount) => ({ ...scope, remedy, rightAmount, currencyId: 'coins' }) };
}

beforeAll(async () => {
  edit = editor(server.owner);
  await edit.create('currency', { id: 'gold', name: 'Gold', owner: 'CHARACTER' });
  await edit.create('item', {
    id: 'apple',
    name: 'Apple',
    useReward: { currencies: [{ currencyId: 'lives', amount: 1 }] },
  });
  await edit.create('level', level(1));
  await edit.publish();
});

afterEach(async () => expect(await doctorsFindings(server)).toEqual([]));

test('undoing a bundle does what its preview said, never below zero, and passes over a refund', async () => {
  const reward = { currencies: [{ currencyId: 'gold', amount: 100 }], items: [{ itemId: 'apple', quantity: 2 }] };
  const { scope, buy } = await mistake(8, { reward });
  const [kept, spent, refunded] = await Promise.all(times(3, () => newShopper(server, 20)));
  const purchase = await buy(kept, 2);
  await buy(spent);
  await server.owner.query(ADJUST, spent.change('gold', -50));
  await server.owner.query(refund(await buy(refunded)));

  const expected = { shortCount: 1, ...effect({ gold: 250, apple: 6 }, { coins: 22 }, { gold: 50 }) };
  expect(await preview(scope)).toEqual({
    ...{ playerCount: 2, recordCount: 2, settledCount: 1, isOngoing: true, forecast: expected },
    ...{ gained: amounts({ gold: 300, apple: 6 }), paid: amounts({ coins: 24 }) },
  });
  const { affectedPlayers, ...more } = await server.owner.query(
    `query ($input: RepairInput!) {
      affectedPlayers(input: $input, onlyShort: true) { totalCount nodes { accountId } }
      all: affectedPlayers(input: $input, first: 1) { totalCount pageInfo { hasNextPage } }
    }`,
    { input: scope },
  );
  expect(affectedPlayers).toEqual({ totalCount: 1, nodes: [{ accountId: spent.id }] });
  expect(more.all).toEqual({ totalCount: 2, pageInfo: { hasNextPage: true } });
  const exported = 'mutation ($input: RepairInput!) { file: exportAffectedPlayers(input: $input) { csv } }';
  expect((await server.owner.query(exported, { input: scope })).file.csv).toContain(
    `${spent.id},${spent.supportCode},,CURRENCY,gold,Gold,100,0,50,0,50`,
  );

  const { id, ...done } = await repair(scope, { title: 'Sorry', body: 'Our mistake' });
  expect(done).toEqual({ state: 'DONE', doneCount: 2, ...expected });
  expect(await kept.balances()).toMatchObject({ coins: 20, gold: 0 });
  expect(await spent.balances()).toMatchObject({ coins: 18, gold: 0 });
  expect([await kept.bag(), await inbox(kept), await inbox(refunded)]).toEqual([[], ['Sorry'], []]);
  expect(await server.owner.error(refund(purchase))).toMatchObject({ code: 'CONFLICT' });
  expect(await server.owner.error(START, { input: scope })).toMatchObject({ code: 'CONFLICT' });

  const trail = await server.owner.query(`{
    repairResults(repairId: "${id}", filter: { outcome: SHORT }) { nodes { accountId shortfall { id amount } } }
    ledgerEntries(accountId: "${spent.id}", first: 1) { nodes { cause amount actorName reason } }
    timeline(accountId: "${spent.id}", first: 1) { nodes { kind actorName targetId } }
    auditLogs(filter: { targetId: "${id}" }) { nodes { action reason } }
  }`);
  expect(Object.values(trail).map(({ nodes }) => nodes)).toEqual([
    [{ accountId: spent.id, shortfall: amounts({ gold: 50 }) }],
    [{ cause: 'REPAIR', amount: 6, actorName: 'owner', reason: 'Typo' }],
    [{ kind: 'repair', actorName: 'owner', targetId: id }],
    [{ action: 'startRepair', reason: 'Typo' }],
  ]);
});

test('charging the difference stops at zero and leaves the goods', async () => {
  const { buy, priced } = await mistake(5);
  const [rich, poor] = [await newShopper(server, 2000), await newShopper(server, 105)];
  await buy(rich, 2);
  await buy(poor);
  expect(await repair(priced('CHARGE_DIFFERENCE', 500))).toMatchObject(effect({ coins: 1090 }, {}, { coins: 395 }));
  expect([(await rich.balances()).coins, (await poor.balances()).coins]).toEqual([1000, 0]);
  expect(await poor.bag()).toEqual([[0, 'apple', 1]]);
});

test('a refunded overcharge is not paid again by a later refund, and a wrong remedy uses nothing up', async () => {
  const { buy, priced } = await mistake(500);
  const player = await newShopper(server, 500);
  const purchase = await buy(player);
  expect(await repair(priced('CHARGE_DIFFERENCE', 50), { title: 'No', body: 'No' })).toMatchObject(effect());
  expect(await inbox(player)).toEqual([]);
  await repair(priced('REFUND_OVERCHARGE', 50));
  expect((await player.balances()).coins).toBe(450);
  await server.owner.query(refund(purchase));
  expect((await player.balances()).coins).toBe(500);
});

test("a mail's attachments are taken back from those who claimed them", async () => {
  const [claimer, idle] = [await newShopper(server), await newShopper(server, 7)];
  const reward = { currencies: [{ currencyId: 'gold', amount: 9 }], items: [{ itemId: 'apple', quantity: 3 }] };
  const { sendMail } = await server.owner.query(
    'mutation ($input: SendMailInput!) { sendMail(input: $input, requestId: "gift") { id } }',
    { input: { audience: { players: [claimer.id, idle.id] }, title: 'Gift', body: 'Oops', reward } },
  );
  await claimer.query(`mutation {
    claimMail(id: "${sendMail.id}") { id }
    useItem(characterId: "${claimer.characterId}", slot: 0, itemId: "apple", requestId: "eat") { __typename }
  }`);
  expect(await repair({ cause: 'MAIL', subjectId: sendMail.id })).toMatchObject({
    doneCount: 1,
    ...effect({ gold: 9, apple: 2 }, {}, { apple: 1 }),
  });
  expect([(await claimer.balances()).gold, await claimer.bag()]).toEqual([0, []]);
});

test('a reward is corrected only in the releases that had it wrong', async () => {
  const clear = async () => {
    const player = await newShopper(server);
    await player.query('mutation { submitAnswer(levelId: "level-1", answer: "answer 1") { correct } }');
    return player;
  };
  await edit.settings({ clearReward: 100 });
  const fromVersion = await edit.publish();
  const during = await clear();
  await edit.settings({ clearReward: 3 });
  await edit.publish();
  const after = await clear();
  await repair({ cause: 'LEVEL_CLEAR', fromVersion, currencyId: 'lives', remedy: 'CORRECT_REWARD', rightAmount: 1 });
  expect([(await during.balances()).lives, (await after.balances()).lives]).toEqual([11, 13]);
});

test('a rolled-back release names the offer, the span and the price before', async () => {
  const { scope } = await mistake(500);
  const { subjectId, fromVersion: good } = scope;
  await edit.update('mallPrice', subjectId, { price: 5 });
  const fromVersion = await edit.publish();
  await edit.update('mallPrice', subjectId, { name: 'Renamed' });
  const toVersion = await edit.publish();
  await (await newShopper(server, 5)).query(PURCHASE, order(subjectId, 5));
  const rollback = await edit.rollback(good);

  const incidents = async (version) =>
    (
      await server.owner.query(`{ found: releaseIncidents(version: ${version}) {
        isRolledBack leads { subjectId fromVersion toVersion playerCount amountBefore amount } } }`)
    ).found;
  const leads = [{ subjectId, fromVersion, toVersion, playerCount: 1, amountBefore: 500, amount: 5 }];
  expect(await incidents(fromVersion)).toEqual({ isRolledBack: true, leads });
  expect(await incidents(rollback)).toEqual({ isRolledBack: false, leads });
  expect(await incidents(good)).toEqual({ isRolledBack: false, leads: [] });
});

test('testers are repaired when they were served the mistake, and only then', async () => {
  const sets = changeSets(server.owner);
  const { scope } = await mistake(500);
  const { subjectId } = scope;
  const [tester, player] = [await newShopper(server, 2000), await newShopper(server, 2000)];
  const buy = (buyer, price) => buyer.query(PURCHASE, order(subjectId, price));
  const paid = async (fromVersion) => (await preview({ ...scope, fromVersion })).paid;
  async function sendToTester(id, input) {
    await edit.update('mallPrice', id, input);
    return sets.do('test', { players: [tester.id], acceptWarnings: true });
  }

  const wrong = await sendToTester(subjectId, { price: 5 });
  await buy(tester, 5);
  const other = await mistake(1);
  await buy(player, 500);
  await buy(tester, 5);
  expect
    .soft((await preview({ cause: 'PURCHASE', subjectId, overlayId: wrong.id })).paid)
    .toEqual(amounts({ coins: 10 }));

  const { releaseVersion } = await sets.do('publish', { id: wrong.id });
  await buy(player, 5);
  const unrelated = await sendToTester(other.scope.subjectId, { price: 2 });
  await buy(tester, 5);
  await sets.do('withdraw', { id: unrelated.id, discard: true });
  const fix = await sendToTester(subjectId, { price: 400 });
  await buy(tester, 400);
  await sets.do('publish', { id: fix.id });
  expect.soft(await paid(releaseVersion)).toEqual(amounts({ coins: 20 }));
  const untilFix = { ...scope, fromVersion: releaseVersion, toVersion: fix.testVersion };
  expect((await server.owner.error(START, { input: untilFix })).message).toContain('is no published release');
});

test('a purchase of which nothing could be undone does not count as refunded', async () => {
  const { scope, buy } = await mistake(500);
  const player = await newShopper(server, 500);
  const id = await buy(player);
  await player.query(`mutation {
    useItem(characterId: "${player.characterId}", slot: 0, itemId: "apple", requestId: "eat") { __typename }
  }`);
  expect(await repair(scope)).toMatchObject(effect({}, {}, { apple: 1 }));
  await server.owner.query(`mutation { refundPurchase(id: "${id}", reason: "Asked", takeWhatIsLeft: true) { id } }`);
  expect((await player.balances()).coins).toBe(500);
});

test('each player is repaired once, through a failure, a restart, two repairs and two processes', async () => {
  const { scope, buy } = await mistake(5, { reward: { currencies: [{ currencyId: 'gold', amount: 10 }] } });
  const players = await Promise.all(times(30, () => newShopper(server, 5)));
  await Promise.all(players.map((player) => buy(player)));
  const [last] = await server.db.purchase.findMany({
    where: { mallPriceId: scope.subjectId },
    orderBy: { accountId: 'desc' },
  });
  await server.db.$executeRawUnsafe(`ALTER TABLE "RepairedRecord" ADD CONSTRAINT broken CHECK (key <> '${last.id}')`);

  const ids = [await start(scope), await start(scope)];
  for (let attempt = 0; attempt < 5; attempt++) {
    await work();
    server.clock.advance(MINUTE);
  }
  expect(await read(ids[0])).toMatchObject({ state: 'FAILED', doneCount: 25 });

  const errors = `{ repair(id: "${ids[0]}") { error } jobs { nodes { error } } }`;
  const { data } = (await server.owner.raw(errors, {}, { 'accept-language': 'zh' })).body;
  expect(data.repair).toEqual({ error: '发生内部错误，详情见服务器日志。' });
  expect(data.jobs.nodes).toContainEqual(data.repair);

  await server.db.$executeRaw`ALTER TABLE "RepairedRecord" DROP CONSTRAINT broken`;
  // Either way, a process that has seen none of it takes over.
  if (!onPostgres) await server.restart();
  const other = onPostgres ? await server.sibling() : server;
  for (const id of ids) await server.owner.query(`mutation { resumeRepair(id: "${id}") { state } }`);
  await Promise.all([work(), work(other)]);

  const repairs = await Promise.all(ids.map(read));
  expect(repairs).toMatchObject(times(2, () => ({ state: 'DONE', doneCount: 30, shortCount: 0 })));
  expect(repairs.flatMap(({ given }) => given).reduce((sum, { amount }) => sum + amount, 0)).toBe(150);
  const where = { accountId: { in: players.map(({ id }) => id) }, currencyId: 'coins', balance: 5 };
  expect(await server.db.wallet.count({ where })).toBe(30);
});

test('a repair respects the ceiling, and an apology needs the right to send mail', async () => {
  const { scope, buy } = await mistake(50);
  await buy(await newShopper(server, 50));
  const { createRole } = await server.owner.query(
    'mutation { createRole(input: { name: "Fixer", permissions: ["repairs.run"] }) { id } }',
  );
  await server.owner.query(`mutation { setGrantCeiling(id: "${createRole.id}", grantCeiling: 49) { id } }`);
  const fixer = await server.staff(createRole.id);
  expect(await fixer.error(START, { input: scope })).toMatchObject({ code: 'FORBIDDEN', ceiling: 49 });
  expect(await fixer.error(START, { input: scope, apology: { title: 'a', body: 'b' } })).toMatchObject({
    permission: 'messages.write',
  });
});

test.each([
  [{ cause: 'PURCHASE', fromVersion: 1 }, 'subjectId is required'],
  [{ cause: 'HINT' }, 'fromVersion is required'],
  [{ cause: 'HINT', fromVersion: 2, toVersion: 1 }, 'must not be before'],
  [{ cause: 'HINT', fromVersion: 9999 }, 'no release "9999"'],
  [{ cause: 'HINT', fromVersion: 1, remedy: 'REFUND_OVERCHARGE' }, 'rightAmount is required'],
  [{ cause: 'HINT', fromVersion: 1, rightAmount: 1 }, 'rightAmount must be left out'],
  [{ cause: 'ITEM_USE', fromVersion: 1, remedy: 'CORRECT_REWARD' }, 'must be TAKE_BACK'],
  [{ cause: 'HINT', overlayId: 'none' }, 'names no campaign'],
  [{ cause: 'HINT', overlayId: 'none', fromVersion: 1 }, 'fromVersion must be left out'],
  [{ cause: 'REPAIR', fromVersion: 1 }, 'cannot be repaired'],
  [{ cause: 'PURCHASE', fromVersion: 1, subjectId: 'none' }, 'no mall price "none"'],
])('%j is refused', async (input, message) => {
  expect((await server.owner.error(START, { input })).message).toContain(message);
});
