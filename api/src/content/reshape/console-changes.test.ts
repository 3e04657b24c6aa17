import { expect, test } from 'vitest';
import { onPostgres, useServer } from '../../../test/harness';
import { after, changeSets, passTime } from '../../../test/helpers/change-set';
import { editor, fetchSnapshot } from '../../../test/helpers/content';
import { transfers } from '../../../test/helpers/transfer';
import { MINUTE } from '../../core/clock';
import { USES_BEFORE_COMPILING } from '../../graphql/hot-operation';

const server = useServer({ env: { MODULES: 'none', RATE_LIMITS: 'off' } });
const edit = () => editor(server.owner);
const ask = (query: string) => server.game().query(query);
const served = async (plural: string) => (await fetchSnapshot(server)).tables[plural];

const SAVE = 'mutation ($name: String!, $sdl: String!) { saveDeclaration(name: $name, sdl: $sdl) { name } }';
const RETIRE = 'mutation ($id: ID!) { retireField(id: $id, reason: "Unused") { version } }';
const CHECK = `query ($name: String!, $sdl: String!) {
  checkDeclarations(declarations: [{ name: $name, sdl: $sdl }]) { misfits { rowId path } notices }
}`;

/** A table of its own for each test. `type` is in lower case, and its plural takes an s. */
function tableOf(type: string) {
  const name = type[0].toUpperCase() + type.slice(1);
  const source = (fields: string, rest = '') => ({
    name: type,
    sdl: `type ${name} @collection(plural: "${type}s") { id: ID!\n${fields} } ${rest}`,
  });
  return {
    source,
    declare: (fields: string, rest = '') => server.owner.query(SAVE, source(fields, rest)),
    refusal: async (fields: string) => (await server.owner.error(SAVE, source(fields))).message,
  };
}

const oldFields = async (table: string) =>
  (await server.owner.query(`{ oldFields(table: "${table}") { id state successor lastAskedAt lastSentAt } }`))
    .oldFields;

test('a rename carries rows, pending edits, change sets, history, references and an older export', async () => {
  await tableOf('pet').declare('name: String, speed: Int, tricks: [Trick!]', 'type Trick { name: String! }');
  await tableOf('pen').declare('petId: ID @reference(to: "Pet")');
  for (const id of ['ant', 'bee', 'cat']) await edit().create('pet', { id, speed: 1, tricks: [{ name: 'Sit' }] });
  await edit().create('pen', { id: 'box', petId: 'ant' });
  await edit().publish();
  const { apply, download } = transfers(server);
  const exported = (await download('collections=pets&format=csv')).toString();
  await edit().update('pet', 'bee', { speed: 2 });
  await changeSets(server.owner).do('schedule', { publishAt: after(server, MINUTE) });
  await edit().update('pet', 'ant', { speed: 3 });

  const sdl = `type Trick { title: String! @renamed(from: "name") }
    type Beast @collection(plural: "beasts") @renamed(from: "Pet", plurals: "pets") {
      id: ID!, name: String, pace: String @renamed(from: "speed"), tricks: [Trick!] }`;
  await server.owner.query(SAVE, { name: 'pet', sdl });
  const pending = await server.owner.query(
    '{ pendingChanges(only: ["beasts/ant"]) { changes { nodes { fields { field before after authorName } } } } }',
  );
  expect(pending.pendingChanges.changes.nodes).toEqual([
    { fields: [{ field: 'pace', before: '1', after: '3', authorName: 'owner' }] },
  ]);
  expect((await server.owner.error('mutation { deleteBeast(id: "ant", revision: 2) { id } }')).message).toContain(
    'box',
  );

  // The sheet knows nothing of the newer speeds, and must not put its own back.
  await apply('pets.csv', exported.replace('cat,,1', 'cat,Tom,4'));
  await edit().publish();
  await passTime(server, MINUTE);
  const tricks = [{ title: 'Sit' }];
  expect((await ask('{ beasts { name pace tricks { title } } }')).beasts).toEqual([
    { name: null, pace: '3', tricks },
    { name: null, pace: '2', tricks },
    { name: 'Tom', pace: '4', tricks },
  ]);
  expect((await ask('{ pets { ... on Pet { speed tricks { name } } } }')).pets).toEqual(
    [3, 2, 4].map((speed) => ({ speed, tricks: [{ name: 'Sit' }] })),
  );
  expect(await (await fetch(`${server.url}/content/tables/pets`)).json()).toEqual(await served('pets'));
  expect((await served('pets'))[0]).toMatchObject({ id: 'ant', speed: 3 });

  const { rowHistory } = await server.owner.query('{ rowHistory(collection: "beasts", id: "ant") { nodes { data } } }');
  expect(rowHistory.nodes.map(({ data }) => data.pace)).toEqual(['3', '1']);
  await server.owner.query('mutation { restoreBeast(id: "ant", toRevision: 1, revision: 2) { id } }');
  await edit().publish();
  expect((await served('beasts'))[0].pace).toBe('1');
});

test('edits that were made under a new name outlast discarding it, and a rollback answers both names', async () => {
  const { declare } = tableOf('car');
  await declare('speed: Int!');
  await edit().create('car', { id: 'van', speed: 1 });
  const first = await edit().publish();
  await declare('pace: Int! @renamed(from: "speed")');
  await edit().update('car', 'van', { pace: 2 });
  await server.owner.query('mutation { discardChanges(only: ["_declarations/car"]) { count } }');
  expect(await server.owner.query('{ car(id: "van") { speed } }')).toEqual({ car: { speed: 2 } });

  await declare('pace: Int! @renamed(from: "speed"), seats: Int! @default(value: 4), tags: [String!]');
  await tableOf('road').declare('lanes: Int');
  await edit().create('road', { id: 'a1' });
  const second = await edit().publish();
  await edit().rollback(first);
  expect(await ask('{ cars { speed pace seats tags } roads { id lanes } }')).toEqual({
    cars: [{ speed: 1, pace: 1, seats: 4, tags: null }],
    roads: [],
  });
  await edit().rollback(second);
  expect(await ask('{ cars { speed pace } roads { id } }')).toEqual({
    cars: [{ speed: 2, pace: 2 }],
    roads: [{ id: 'a1' }],
  });
});

test('says which rows would not fit, and converts the others', async () => {
  const { declare, source, refusal } = tableOf('key');
  await declare('code: String, size: Int, name: String');
  await edit().create('key', { id: 'a', code: '12', size: 1, name: '钥匙' });
  await edit().create('key', { id: 'b', code: '012', name: 'Key' });
  await edit().publish();

  const check = async (fields) => (await server.owner.query(CHECK, source(fields))).checkDeclarations;
  expect(await check('code: Int, size: Int, name: String')).toMatchObject({ misfits: [{ rowId: 'b', path: 'code' }] });
  expect(await check('code: String, size: [Int!], name: String')).toEqual({
    misfits: [],
    notices: [expect.stringContaining('read Key.size as Int will get [Int]')],
  });
  expect(await refusal('code: String, size: Int, name: LocalizedText')).toMatch(/line 2: .*Rename it too/);

  await declare('code: String, sizes: [Int!] @renamed(from: "size"), title: LocalizedText @renamed(from: "name")');
  await edit().update('key', 'b', { sizes: [5, 6] });
  await edit().publish();
  expect((await ask('{ keys { size sizes name title { en zh } } }')).keys).toEqual([
    { size: 1, sizes: [1], name: '钥匙', title: { en: null, zh: '钥匙' } },
    { size: 5, sizes: [5, 6], name: 'Key', title: { en: 'Key', zh: null } },
  ]);
  expect(await refusal('code: String, sizes: [Int!]')).toContain('needs @renamed(from: ["size"])');
  expect(await refusal('sizes: [Int!] @renamed(from: "size"), size: Int')).toContain('no other field can have');
});

test('a field that becomes server-only stays hidden under every name, once removed, and after a rollback', async () => {
  const { declare } = tableOf('den');
  const secrets = async () =>
    JSON.stringify([await served('dens'), await ask('{ dens { odds chance loot { rate } } }')]).match(/777|888/g);
  await declare('name: String, odds: Int!, loot: Loot', 'type Loot { item: String, rate: Int }');
  await edit().create('den', { id: 'cave', odds: 777, loot: { rate: 888 } });
  const first = await edit().publish();
  const renamed = (mark = '') => `name: String, chance: Int! @renamed(from: "odds") ${mark}`;
  await declare(`${renamed()}, loot: Loot`, 'type Loot { item: String, rate: Int }');
  await edit().publish();
  expect(await secrets()).toHaveLength(6);

  const hidden = 'type Prize { item: String, rate: Int @serverOnly }';
  await declare(`${renamed('@serverOnly')}, prize: Prize @renamed(from: "loot")`, hidden);
  await edit().publish();
  expect(await secrets()).toBeNull();
  expect(await ask('{ dens { odds loot { rate } } }')).toEqual({ dens: [{ odds: 0, loot: { rate: null } }] });
  await declare('name: String');
  await edit().publish();
  expect(await secrets()).toBeNull();

  const { rollbackForecast } = await server.owner.query(`{ rollbackForecast(version: ${first}) { exceptions } }`);
  expect(rollbackForecast.exceptions.sort()).toEqual(['Den.odds stays server-only.', 'Loot.rate stays server-only.']);
  await edit().rollback(first);
  expect(await secrets()).toBeNull();
  expect(await server.owner.query('{ den(id: "cave") { odds } }')).toEqual({ den: { odds: 777 } });
});

test('an enum that becomes a table is still answered, and so is that table after a rollback', async () => {
  const { declare } = tableOf('cow');
  await declare('diet: Diet', 'enum Diet { GRASS }');
  await edit().create('cow', { id: 'daisy', diet: 'GRASS' });
  const first = await edit().publish();
  await declare('dietId: ID @reference(to: "Diet")', tableOf('diet').source('name: String').sdl);
  await edit().publish();
  const answer = { cows: [{ diet: 'GRASS', dietId: null }], diets: [] };
  expect(await ask('{ cows { diet dietId } diets { name } }')).toEqual(answer);
  await edit().rollback(first);
  expect(await ask('{ cows { diet dietId } diets { name } }')).toEqual(answer);
});

test('shows when an old field was last asked for, and answers it until it is retired', async () => {
  const { declare } = tableOf('hat');
  await declare('name: String, size: Int');
  await edit().create('hat', { id: 'cap', size: 7 });
  await edit().publish();
  await passTime(server, MINUTE);
  await declare('name: String');
  const version = await edit().publish();
  const unused = { id: 'Hat.size', state: 'REMOVED', successor: null, lastAskedAt: null, lastSentAt: null };
  await ask('{ hats { name } }');
  expect(await oldFields('hats')).toEqual([unused]);

  // The first comes from the cache of published content, and the second ends up compiled.
  for (const query of ['{ hats { size } }', '{ ...all } fragment all on Query { hats { size } }']) {
    for (let sent = 0; sent <= USES_BEFORE_COMPILING; sent++) await ask(query);
    await passTime(server, MINUTE);
    expect(await ask(query)).toEqual({ hats: [{ size: 7 }] });
    expect(await oldFields('hats')).toEqual([{ ...unused, lastAskedAt: server.clock.now().toISOString() }]);
  }
  expect(await served('hats')).toEqual([{ id: 'cap', name: null, size: 7 }]);
  expect(await oldFields('hats')).toMatchObject([{ lastSentAt: server.clock.now().toISOString() }]);

  expect((await server.owner.error(RETIRE, { id: 'Hat.name' })).code).toBe('NOT_FOUND');
  expect((await (await server.staff('support')).error(RETIRE, { id: 'Hat.size' })).code).toBe('FORBIDDEN');
  await server.owner.query(RETIRE, { id: 'Hat.size' });
  expect((await server.game().error('{ hats { size } }')).message).toContain('Cannot query field "size"');
  expect(await fetchSnapshot(server, version)).toMatchObject({ full: true, version: version + 1 });
  expect([await served('hats'), await oldFields('hats')]).toEqual([[{ id: 'cap', name: null }], []]);
});

test.runIf(onPostgres)('another process answers the same, and its requests count', async () => {
  const { declare } = tableOf('cup');
  await declare('size: Int');
  await edit().create('cup', { id: 'mug', size: 3 });
  await edit().publish();
  await declare('volume: Int @renamed(from: "size")');
  await edit().publish();

  const other = await server.sibling();
  expect(await fetchSnapshot(other)).toEqual(await fetchSnapshot(server));
  expect(await other.game().query('{ cups { size } }')).toEqual({ cups: [{ size: 3 }] });
  expect(await server.db.fieldUse.count({ where: { name: 'Cup.size' } })).toBe(0);
  await other.app.services.housekeeping.runAll();
  expect(await oldFields('cups')).toMatchObject([{ successor: 'volume', lastAskedAt: expect.any(String) }]);
});
