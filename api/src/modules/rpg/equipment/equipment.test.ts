import { expect, test } from 'vitest';
import { deleteMutation, editor, fetchSnapshot, updateMutation } from '../../../../test/helpers/content';
import { order, PURCHASE } from '../../../../test/helpers/economy';
import { startServer, useServer } from '../../../../test/harness';
import { newHero, reviewOf } from '../../../../test/helpers/rpg';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });
const edit = () => editor(server.owner);
const ids = (rows) => rows.map(({ id }) => id);

test('the sample has its full tables, and its variants are served without being stored', async () => {
  const { tables } = await fetchSnapshot(server);
  const tiers = (line: string) => tables.growthTiers.filter(({ lineId }) => lineId === line);
  expect(
    [tables.characterLevels, tables.equipmentBases, tables.items.filter(({ variant }) => variant)].map(
      ({ length }) => length,
    ),
  ).toEqual([60, 37, 555]);
  expect(['war-soul', 'title', 'rank'].map((line) => tiers(line).length)).toEqual([37, 34, 100]);
  expect(tiers('rank').every(({ tier, price }) => price === 30 * tier ** 2)).toBe(true);
  expect(tables.items.find(({ id }) => id === 'copper-blade.superb.dusk')).toMatchObject({
    name: 'Superb Copper Blade of Dusk',
    attributes: { attack: 21 },
    recycleValue: { currencyId: 'silver', amount: 18 },
    variant: { baseId: 'copper-blade', prefixId: 'superb', suffixId: 'dusk' },
  });
  expect(await server.db.releasedRow.count({ where: { collection: 'items' } })).toBe(8);

  for (const path of new Set(JSON.stringify(tables).match(/\/assets\/sample\/rpg\/[^"]+/g))) {
    expect([path, (await fetch(server.url + path, { method: 'HEAD' })).status]).toEqual([path, 200]);
  }
});

test('a delta carries the variants that a base changes, adds and removes', async () => {
  const { version } = await fetchSnapshot(server);
  await edit().update('equipmentBase', 'jade-ring', { name: 'Jade Band' });
  await edit().remove('equipmentBase', 'regal-tabard');
  await edit().publish();
  const { full, tables, removed } = await fetchSnapshot(server, version);
  expect([full, tables.items.length, removed.items.length]).toEqual([false, 15, 15]);
  expect(tables.items).toContainEqual(
    expect.objectContaining({ id: 'jade-ring.fine.noon', name: 'Fine Jade Band of Noon' }),
  );
  expect(removed.items).toContain('regal-tabard.plain.dawn');
});

test('variants are worked out again only when a table that they come from changes', () => {
  const { live } = server.app.services.content;
  const without = (collection: string) => live.with([{ collection, rowId: live.rows(collection)[0].id, data: null }]);
  expect(without('mallPrices').served('items') === live.served('items')).toBe(true);
  expect(without('equipmentPrefixes').served('items').table.size).toBeLessThan(live.served('items').table.size);
});

test('pickers find a variant, which is changed only through its base', async () => {
  const id = 'steel-helm.fabled.noon';
  expect(
    await server.owner.query(
      `{ items(search: "fabled steel helm noon") { nodes { id draftState } } rowSource(collection: "items", id: "${id}") { collection rowId } }`,
    ),
  ).toEqual({
    items: { nodes: [{ id, draftState: 'DERIVED' }] },
    rowSource: { collection: 'equipmentBases', rowId: 'steel-helm' },
  });
  const { message } = await server.owner.error(updateMutation('item'), { id, revision: 0, input: { name: 'Mine' } });
  expect(message).toContain('derived from the equipment base "steel-helm"');
});

test('a prefix stays while a drop table names one of its variants', async () => {
  const revision = await edit().revisionOf('equipmentPrefix', 'sturdy');
  const { message } = await server.owner.error(deleteMutation('equipmentPrefix'), { id: 'sturdy', revision });
  expect(message).toMatch(/still in use.*drop table "Margin Meadows finds"/);
});

test.each([
  ['equipmentPrefix', 'equipmentPrefixes', 'sturdy'],
  ['equipmentBase', 'equipmentBases', 'jade-jerkin'],
  ['consumable', 'consumables', 'red-tonic'],
])('"Used by" lists what keeps a row of %s from being deleted', async (type, collection, id) => {
  const { users } = await server.owner.error(deleteMutation(type), { id, revision: await edit().revisionOf(type, id) });
  const { rowUsers } = await server.owner.query(
    'query ($collection: String!, $id: ID!) { rowUsers(collection: $collection, id: $id) { nodes { collection rowId path } } }',
    { collection, id },
  );
  expect(rowUsers.nodes).toHaveLength(users.length);
  expect(users).toEqual(expect.arrayContaining(rowUsers.nodes.map((user) => expect.objectContaining(user))));
});

test('a variant whose id is taken or too long blocks the publish', async () => {
  const { errors } = await reviewOf(server, async () => {
    await edit().create('item', { id: 'copper-bow.fine.dawn', name: 'Twin' });
    await edit().create('equipmentBase', { id: 'x'.repeat(60), name: 'Long', slotId: 'head' });
  });
  expect(errors).toMatch(/"Copper Bow".*"copper-bow.fine.dawn", whose id is taken/);
  expect(errors).toMatch(/"Long".*must be up to 64/);
});

test('a setting lists all equipment at a default price, which rows override', async () => {
  const hero = await newHero(server);
  await edit().create('mallPrice', { id: 'cheap', itemId: 'copper-helm.fine.dawn', currencyId: 'gold', price: 7 });
  await edit().settings({ defaultEquipmentPrice: { currencyId: 'gold', amount: 60 } });
  await edit().publish();
  const { mallPrices, items } = (await fetchSnapshot(server)).tables;
  const offers = mallPrices.filter(({ itemId }) => items.find(({ id }) => id === itemId)?.slotId);
  expect(offers).toHaveLength(items.filter(({ slotId }) => slotId).length);
  expect(ids(offers.filter(({ price }) => price !== 60))).toEqual(['cheap']);

  await hero.query(PURCHASE, order('cheap', 7));
  await hero.query(PURCHASE, order('copper-ring.fabled.dusk', 60));
  expect((await hero.balances()).gold).toBe(33);
  expect(await hero.bag()).toEqual([
    [0, 'copper-helm.fine.dawn', 1],
    [1, 'copper-ring.fabled.dusk', 1],
  ]);

  const { warnings } = await reviewOf(server, () => edit().update('mallPrice', 'cheap', { currencyId: 'silver' }));
  expect(warnings).toContain('pay back 12 when recycled');
});

test('a piece that falls back to a far lower default price is warned of', async () => {
  await edit().settings({ defaultEquipmentPrice: { currencyId: 'gold', amount: 60 } });
  await edit().create('mallPrice', { id: 'dear', itemId: 'steel-helm.fabled.noon', currencyId: 'gold', price: 6000 });
  await edit().publish();
  const { warnings } = await reviewOf(server, () => edit().remove('mallPrice', 'dear'));
  expect(warnings).toContain('comes to 60 for each Fabled Steel Helm of Noon, which sells for 6,000 now');
});

test('a wrong default price is found from its rollback, and repaired', async () => {
  const [hero, subjectId] = [await newHero(server), 'copper-ring.fine.dawn'];
  const setPrice = async (amount) => {
    await edit().settings({ defaultEquipmentPrice: { currencyId: 'gold', amount } });
    return edit().publish();
  };
  const [good, fromVersion] = [await setPrice(500), await setPrice(5)];
  await edit().update('equipmentBase', 'copper-ring', { name: 'Copper Band' });
  const toVersion = await edit().publish();
  await hero.query(PURCHASE, order(subjectId, 5));
  const scope = { cause: 'PURCHASE', subjectId, fromVersion, toVersion };

  for (const version of [await edit().rollback(good), fromVersion]) {
    const { found } = await server.owner.query(`{ found: releaseIncidents(version: ${version}) {
      leads { cause subjectId fromVersion toVersion amountBefore amount } } }`);
    expect.soft(found.leads).toEqual([{ ...scope, amountBefore: 500, amount: 5 }]);
  }
  const start = 'mutation ($input: RepairInput!) { startRepair(input: $input, reason: "Typo") { title } }';
  expect((await server.owner.query(start, { input: scope })).startRepair.title).toBe('Fine Copper Ring of Dawn');
  await server.app.services.housekeeping.runAll();
  expect([(await hero.balances()).gold, await hero.bag()]).toEqual([100, []]);
});

test('drop tables and hidden conditions reach neither content, nor its hash, nor a delta', async () => {
  const before = await fetchSnapshot(server);
  expect(JSON.stringify(before)).not.toMatch(/dropTable|copper-finds|minRolls|13 Paper Moths/);
  expect(before.tables.achievements.find(({ id }) => id === 'lights-out')).toMatchObject({
    goal: null,
    description: null,
  });
  expect(before.tables.achievements.find(({ id }) => id === 'proofreader').goal.target).toBe(100);
  expect((await fetch(`${server.url}/content/tables/dropTables`)).status).toBe(404);
  expect(Object.keys(server.app.schemas.game.getTypeMap()).filter((name) => name.startsWith('Drop'))).toEqual([]);

  await edit().create('dropTable', { id: 'secret', name: 'Secret', entries: [{ itemId: 'red-tonic' }] });
  await edit().update('monster', 'ink-blot', { dropTableId: 'secret', maxRolls: 3 });
  await edit().update('achievement', 'lights-out', { description: 'Other', condition: { kind: 'LEVEL', target: 9 } });
  await edit().publish();
  const delta = await fetchSnapshot(server, before.version);
  expect([delta.hash, delta.full, Object.values(delta.tables).flat()]).toEqual([before.hash, false, []]);
});

test('with the module off, the sample installs and neither schema has any of it', async () => {
  const puzzle = await startServer({ sample: true, env: { MODULES: 'puzzle' } });
  const { tables } = await fetchSnapshot(puzzle);
  expect([tables.levels.length, tables.items.length, ids(tables.currencies)]).toEqual([
    30,
    8,
    ['coins', 'gold', 'lives'],
  ]);

  const ofModule =
    /equip|skill|tier|outfit|monster|quest(?!ion|Id$)s?\b|questLog|achievement|leaderboard|sheet$|drop|recordKill|recycl|combatPower|attributes|npc|starterKit/i;
  const namesIn = ({ app }, api: string) =>
    Object.values(app.schemas[api].getTypeMap())
      .flatMap((type) => [type.name, ...Object.keys(type.getFields?.() ?? {})])
      .filter((name) => ofModule.test(name) && !/request|^sheet$|ImportSheet/i.test(name));
  for (const api of ['admin', 'game']) {
    expect(namesIn(server, api).length).toBeGreaterThan(50);
    expect(namesIn(puzzle, api)).toEqual([]);
  }
  expect(puzzle.app.schemas.game.getType('Character').getFields()).not.toHaveProperty('sheet');
});

test('switching the module off hides its causes and permissions, reads old entries and explains a stranded offer', async () => {
  const hero = await newHero(server);
  await hero.give(['copper-ring.fine.dusk', 1]);
  const [slot, itemId] = (await hero.bag()).at(-1);
  await hero.act('recycleItems', { cells: [{ slot, itemId }] });
  await edit().create('mallPrice', { id: 'ring', name: 'Ring', itemId, currencyId: 'gold', price: 9999 });
  await edit().publish();

  await server.restart({ env: { MODULES: 'puzzle' } });
  const ask = (fields: string) => server.owner.query(`{ ${fields} }`);
  expect((await ask('schemaSdl')).schemaSdl).not.toMatch(
    /\b(STARTER_KIT|RECYCLING|SKILL|TIER|OUTFIT|KILL|QUEST|ACHIEVEMENT)\b/,
  );
  expect(JSON.stringify(await ask('permissionGroups { permissions { id } }'))).not.toMatch(/kills|community/);
  const causesOf = async (filter = '') =>
    (
      await ask(`ledgerEntries(accountId: "${hero.id}", filter: { ${filter} }) { nodes { cause } }`)
    ).ledgerEntries.nodes.map(({ cause }) => cause);
  const others = (await causesOf()).filter((cause) => cause === 'OTHER');
  expect(others).toHaveLength(1);
  expect(await causesOf('cause: OTHER')).toEqual(others);

  const { errors } = await reviewOf(server, () => edit().update('mallPrice', 'three-lives', { price: 6 }));
  expect(errors).toMatch(/"Ring".*copper-ring.fine.dusk.*Name another, delete this row, or switch the module/);
});
