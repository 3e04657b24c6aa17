import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { ADJUST, doctorsFindings, GRANT, newShopper } from '../../../../test/helpers/economy';
import { STAFF_PASSWORD, useServer } from '../../../../test/harness';
import { newGuest, tally, times } from '../../../../test/helpers/player';
import { DAY } from '../../../core/clock';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });

const ledger = async (args, fields = 'currencyId amount balanceAfter cause') =>
  (await server.owner.query(`{ ledgerEntries(${args}) { nodes { ${fields} } } }`)).ledgerEntries.nodes.map(
    Object.values,
  );

it('grants starting balances once, as ledger rows, however many requests are first', async () => {
  const player = await newGuest(server);
  const { wallets } = await server.owner.query(`{ wallets(accountId: "${player.id}") { nodes { amount opened } } }`);
  expect(wallets.nodes).toEqual([
    { amount: 0, opened: false },
    { amount: 10, opened: false },
  ]);

  await Promise.all(times(10, () => player.query('{ playerSnapshot { balances { amount } } }')));
  expect(await ledger(`accountId: "${player.id}"`)).toEqual([['lives', 10, 10, 'STARTING_BALANCE']]);
});

it('gives a recreated character no second starting balance', async () => {
  const player = await newShopper(server);
  expect((await player.balances()).gold).toBe(100);
  await player.query(`mutation { deleteCharacter(id: "${player.characterId}") { id } }`);
  await player.createCharacter('Replacement');
  await player.createCharacter('Second');
  const { me } = await player.query('{ me { characters { name balances { amount } } } }');
  expect(Object.fromEntries(me.characters.map(({ name, balances }) => [name, balances[0].amount]))).toEqual({
    Replacement: 0,
    Second: 100,
  });
  expect(await server.owner.error(ADJUST, player.change('gold', 1))).toMatchObject({
    fields: [{ path: 'characterId' }],
  });
});

it('explains an adjustment, and keeps balances from 0 to the largest safe integer', async () => {
  const player = await newShopper(server, 30);
  expect(await server.owner.error(ADJUST, player.change('coins', -31))).toMatchObject({
    code: 'INSUFFICIENT_FUNDS',
    balance: 30,
    required: 31,
  });
  await server.owner.query(ADJUST, player.change('coins', Number.MAX_SAFE_INTEGER - 30));
  for (const [currencyId, amount, code] of [
    ['coins', 1, 'NOT_ALLOWED'],
    ['coins', 0, 'BAD_USER_INPUT'],
    ['shells', 1, 'NOT_FOUND'],
  ]) {
    expect((await server.owner.error(ADJUST, player.change(currencyId, amount))).code).toBe(code);
  }
  expect(
    await ledger(
      `search: "${player.supportCode}", filter: { currencyId: "coins" }`,
      'balanceAfter actorName reason releaseVersion',
    ),
  ).toEqual([
    [Number.MAX_SAFE_INTEGER, 'owner', 'Test', 2],
    [30, 'owner', 'Test', 2],
  ]);
});

it('gives 50 copies of one requestId one effect and one audit entry', async () => {
  const player = await newShopper(server);
  const change = player.change('coins', 7);
  const results = await Promise.all(times(50, () => server.owner.query(ADJUST, change)));
  expect(new Set(results.map(({ entry }) => entry.id)).size).toBe(1);
  expect((await player.balances()).coins).toBe(7);
  expect(await server.db.auditLog.count({ where: { accountId: player.id } })).toBe(1);

  const other = await newShopper(server);
  expect((await server.owner.error(ADJUST, { ...change, accountId: other.id })).code).toBe('CONFLICT');
  expect((await other.balances()).coins).toBe(0);
});

it('never lets parallel deductions overdraw', async () => {
  const player = await newShopper(server, 10);
  expect(await tally(times(12, () => server.owner.raw(ADJUST, player.change('coins', -3))))).toEqual({
    OK: 3,
    INSUFFICIENT_FUNDS: 9,
  });
});

it('grants currencies, items and experience together, without touching the revision', async () => {
  const player = await newShopper(server);
  const reward = { currencies: [{ currencyId: 'gold', amount: 5 }], items: [{ itemId: 'iron-sword', quantity: 2 }] };
  await server.owner.query(GRANT, { accountId: player.id, reward, experience: 40, requestId: 'store-1' });
  expect(await player.character('experience revision')).toEqual({ experience: 40, revision: 1 });
  expect([(await player.balances()).gold, await player.bag()]).toEqual([
    105,
    [
      [0, 'iron-sword', 1],
      [1, 'iron-sword', 1],
    ],
  ]);
  expect((await server.owner.error(GRANT, { accountId: player.id, requestId: 'store-2' })).code).toBe('BAD_USER_INPUT');
});

it("holds staff to their role's ceiling, also with a currency listed twice or through a role or key of their own", async () => {
  const player = await newShopper(server, 500);
  const permissions = ['economy.grant', 'team.manage'];
  const { createRole } = await server.owner.query(
    'mutation ($input: RoleInput!) { createRole(input: $input) { id } }',
    { input: { name: 'Lead', permissions } },
  );
  const setCeiling = (value) => `mutation { setGrantCeiling(id: "${createRole.id}", grantCeiling: ${value}) { id } }`;
  await server.owner.query(setCeiling(100));
  const lead = await server.staff(createRole.id);

  await lead.query(ADJUST, player.change('coins', 100));
  for (const amount of [101, -101])
    expect(await lead.error(ADJUST, player.change('coins', amount))).toMatchObject({ code: 'FORBIDDEN', ceiling: 100 });
  const twice = { currencies: times(2, () => ({ currencyId: 'coins', amount: 60 })) };
  expect((await lead.error(GRANT, { accountId: player.id, reward: twice, requestId: randomUUID() })).code).toBe(
    'FORBIDDEN',
  );
  expect((await lead.error(setCeiling(null))).code).toBe('FORBIDDEN');

  const key = (extra) =>
    `mutation { createApiKey(input: { name: "Key", permissions: ["economy.grant"], ${extra} }) { token } }`;
  expect((await lead.error(key('grantCeiling: 101'))).code).toBe('FORBIDDEN');
  const { createApiKey } = await lead.query(key(''));
  expect((await server.admin(createApiKey.token).error(ADJUST, player.change('coins', 101))).code).toBe('FORBIDDEN');
});

it('keeps a balance while its currency is unpublished, and uses it again afterwards', async () => {
  const player = await newShopper(server);
  const edit = editor(server.owner);
  await edit.create('currency', { id: 'gems', name: 'Gems', startingBalance: 3 });
  const withGems = await edit.publish();
  await server.owner.query(ADJUST, player.change('gems', 4));
  await edit.rollback(2);

  expect((await player.balances()).gems).toBe(7);
  expect((await server.owner.error(ADJUST, player.change('gems', 1))).code).toBe('NOT_FOUND');
  await edit.rollback(withGems);
  expect((await server.owner.query(ADJUST, player.change('gems', 1))).entry.balanceAfter).toBe(8);
});

it('is guarded by the database itself, and by the doctor', async () => {
  const { id } = await newShopper(server, 5);
  const where = { accountId: id, currencyId: 'coins' };
  await expect(server.db.wallet.updateMany({ where, data: { balance: -1 } })).rejects.toThrow('Wallet_balance_check');
  for (const sql of ['UPDATE "LedgerEntry" SET amount = 1', 'DELETE FROM "LedgerEntry"', 'TRUNCATE "LedgerEntry"']) {
    await expect(server.db.$executeRawUnsafe(sql)).rejects.toThrow('The ledger cannot be changed');
  }

  expect(await doctorsFindings(server)).toEqual([]);
  await server.db.wallet.updateMany({ where, data: { balance: 6 } });
  expect(await doctorsFindings(server)).toEqual([
    `Account ${id}, coins: the balance is 6, but the ledger adds up to 5.`,
  ]);
  await server.db.wallet.updateMany({ where, data: { balance: 5 } });
});

it('remembers a requestId that moved money for good, and keeps the ledger of an erased player', async () => {
  const [player, leaver] = [await newShopper(server), await newShopper(server, 9)];
  const change = player.change('coins', 7);
  const first = await server.owner.query(ADJUST, change);
  await server.owner.query(`mutation { scheduleErasure(accountId: "${leaver.id}", reason: "Asked") { id } }`);
  server.clock.advance(60 * DAY);
  await server.app.services.housekeeping.runAll();

  const signIn = `mutation { createStaffToken(username: "owner", password: "${STAFF_PASSWORD}") { token } }`;
  server.owner = server.admin((await server.admin().query(signIn)).createStaffToken.token);
  expect(await server.owner.query(ADJUST, change)).toEqual(first);
  expect(await ledger(`accountId: "${leaver.id}", filter: { cause: ADJUSTMENT }`, 'amount reason')).toEqual([
    [9, null],
  ]);
  expect(await doctorsFindings(server)).toEqual([]);
});
