import { afterEach, expect, it } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { useServer } from '../../../../test/harness';
import { APPLY, transfers } from '../../../../test/helpers/transfer';
import { writeTables } from '../../../tables';

const sdl = `
  enum Diet { MEAT @label(zh: "肉食") PLANTS }
  type Pet @collection(plural: "pets", title: "name") {
    id: ID!, name: LocalizedText!, code: String, diet: Diet! @default(value: "PLANTS"), tame: Boolean, weight: Float
    bornAt: DateTime, skills: [Int!], toyId: ID @reference(to: "Item")
  }
  type PetLevel @collection(plural: "petLevels", key: ["petId", "level"]) {
    id: ID!, petId: ID! @reference(to: "Pet"), level: Int!, power: Int!
  }`;
const server = useServer({ sample: true, sdl });
const { preview, apply, rows, reset, upload, send } = transfers(server);
afterEach(reset);

const csv = (...lines: string[]) => lines.join('\r\n');
const cells = ({ problems }) => problems.nodes.map(({ cell, message }) => `${cell} ${message}`);
const undo = (id) => `mutation { undoImport(id: "${id}") { reverted kept } }`;

it('matches columns by name or label, converts by type, and reports unknown columns', async () => {
  const file = csv(
    '\ufeffID;Name EN;name 中文;CODE;Diet;tame;weight;Born at;Skill 1;Skill 2;Notes',
    '999032320001885;Fox;狐狸;0123;肉食;yes;1,5;13/04/2030;7;8;ignore me',
    'owl;Owl;;1-2;;否;2;03/04/2030;;9;',
  );
  const { sheets } = await preview('pets.csv', file);
  expect(sheets[0].columns.filter(({ field }) => !field)).toEqual([
    { name: 'Notes', field: null, ignored: false, remembered: false },
  ]);
  expect(await apply('pets.csv', file)).toMatchObject({ added: 2 });
  expect(await rows('pets')).toMatchObject([
    {
      id: '999032320001885',
      name: { en: 'Fox', zh: '狐狸' },
      code: '0123',
      diet: 'MEAT',
      tame: true,
      weight: 1.5,
      skills: [7, 8],
    },
    {
      id: 'owl',
      name: { zh: null },
      code: '1-2',
      diet: 'PLANTS',
      tame: false,
      bornAt: '2030-04-03T00:00:00.000Z',
      skills: [9],
    },
  ]);
  expect((await preview('pets.csv', file)).difference.totalCount).toBe(0);
});

it('names every wrong cell, and imports nothing', async () => {
  const file = csv(
    'id,name.en,diet,weight,toyId',
    'good,Good,MEAT,1,',
    'bad,Bad,stones,heavy,nothing',
    'good,Again,,,',
    'blank,,,,',
  );
  expect(cells(await preview('pets.csv', file)).toSorted()).toEqual([
    'A4 id "good" is also in row 2.',
    'B5 name is required in at least one language.',
    'C3 diet holds "stones", which is not one of MEAT, PLANTS.',
    expect.stringMatching(/^D3 weight .*heavy/),
    'E3 toyId refers to the item "nothing", which does not exist.',
  ]);
  await expect(apply('pets.csv', file)).rejects.toThrow('Nothing was imported');
  expect(await rows('pets')).toEqual([]);
});

it('asks about dates that could be either way round', async () => {
  const file = csv('id,name.en,bornAt', 'fox,Fox,03/04/2030');
  expect((await preview('pets.csv', file)).problems.nodes).toMatchObject([{ cell: 'C2', needs: 'dateOrder' }]);
  await apply('pets.csv', file, { dateOrder: 'MDY' });
  expect((await rows('pets'))[0].bornAt).toBe('2030-03-04T00:00:00.000Z');
});

it("reads a chapter's questions one per line, and blames the right line", async () => {
  const file = (last) =>
    csv(
      'id,title,prompt,options,correctIndex',
      'maths,Maths,1+1?,1|2,1',
      ',,2+2?,4|5,0',
      `maths,Maths,3+3?,6|7,${last}`,
      'art,Art,Red?,yes|no,0',
    );
  expect(cells(await preview('chapters.csv', file(2)))).toEqual([
    expect.stringMatching(/^E4 questions.correctIndex must point/),
  ]);
  await apply('chapters.csv', file(0));
  const maths = (await rows('chapters')).find(({ id }) => id === 'maths');
  expect(maths.price).toBe(20);
  expect(maths.questions.map(({ options }) => options)).toEqual([
    ['1', '2'],
    ['4', '5'],
    ['6', '7'],
  ]);
});

it('imports sheets that refer to each other together, and matches on a key of several columns', async () => {
  const levels = (power) => ({
    name: 'Pet levels',
    columns: ['petId', 'level', 'power'],
    rows: [
      ['fox', 1, 10],
      ['fox', 2, power],
    ],
  });
  const pets = { name: 'Pets', columns: ['id', 'name.en', 'toyId'], rows: [['fox', 'Fox', 'ball']] };
  const items = { name: '物品', columns: ['id', 'name'], rows: [['ball', 'Ball']] };
  const notes = { name: 'Read me', columns: ['remark', 'by'], rows: [['Hello', 'design']] };
  expect(await apply('game.xlsx', await writeTables([levels(20), pets, items, notes], 'xlsx'))).toMatchObject({
    added: 4,
  });

  expect(await apply('again.xlsx', await writeTables([levels(25)], 'xlsx'))).toMatchObject({ added: 0, changed: 1 });
  expect((await rows('petLevels')).map(({ id, power }) => [id, power])).toEqual([
    ['fox-1', 10],
    ['fox-2', 25],
  ]);
  expect(cells(await preview('petLevels.csv', csv('petId,level,power', 'fox,3,1', 'fox,3,2')))).toEqual([
    expect.stringContaining('must be unique for each petId'),
  ]);
});

it('asks before a renumbered sheet makes an id mean another level', async () => {
  const levels = await rows('levels');
  const line = ({ imageUrl, answer }, index) => [index + 1, index + 1, imageUrl, answer, 'a', 'b', 'c'].join();
  const sheet = (list) => csv('level,sortOrder,imageUrl,answer,hint1,hint2,hint3', ...list.map(line));
  expect(await preview('levels.csv', sheet(levels))).toMatchObject({
    ready: true,
    sheets: [{ matchedOn: ['level'], renumbering: null }],
  });

  const file = sheet(levels.toSpliced(4, 0, { imageUrl: '/new.png', answer: 'inserted' }));
  expect(await preview('levels.csv', file)).toMatchObject({ ready: false, sheets: [{ renumbering: { count: 26 } }] });
  await expect(apply('levels.csv', file)).rejects.toThrow('looks renumbered');

  const fifth = async () => (await rows('levels')).find(({ id }) => id === 'level-05');
  await apply('levels.csv', file, { renumbered: 'MATCH_KEY' });
  expect(await fifth()).toMatchObject({ level: 5, answer: 'inserted' });
  await reset();
  expect(await apply('levels.csv', file, { renumbered: 'FOLLOW_CONTENT' })).toMatchObject({ added: 1, removed: 0 });
  expect(await fifth()).toMatchObject({ level: 6, answer: levels[4].answer });
});

it('gives rows without ids the same ids in every preview, so that its pages fit together', async () => {
  const input = { fileId: await upload('items.csv', csv('name,maxStack', 'Rope,1', 'Lamp,1', 'Map,1')) };
  const source = `query ($input: ImportInput!, $after: String) { previewImport(input: $input) {
    difference { changes(first: 2, after: $after) { nodes { rowId } pageInfo { endCursor } } }
  } }`;
  const page = async (after) => (await server.owner.query(source, { input, after })).previewImport.difference.changes;
  const first = await page(null);
  const previewed = [...first.nodes, ...(await page(first.pageInfo.endCursor)).nodes].map(({ rowId }) => rowId);
  await server.owner.query(APPLY, { input });
  expect((await rows('items')).filter(({ id }) => previewed.includes(id))).toHaveLength(3);
});

it('removes missing rows only when asked, and never one in use', async () => {
  const file = csv('id,hearts', 'meadow-slime,5');
  expect(await preview('encounters.csv', file)).toMatchObject({
    sheets: [{ missingCount: 3 }],
    difference: { totalCount: 1 },
  });
  expect(await apply('encounters.csv', file, { removeMissing: true })).toMatchObject({ changed: 1, removed: 3 });
  await expect(apply('items.csv', csv('id,name', 'orchard-apple,Apple'), { removeMissing: true })).rejects.toThrow(
    'which does not exist',
  );
});

it('remembers what a column was said to mean and says so, but never that it was ignored', async () => {
  const file = (name) => csv('id,Bezeichnung,maxStack', `rope,${name},7`);
  const columns = [{ name: 'Bezeichnung', field: 'name' }, { name: 'maxStack' }];
  const [{ name }] = (await preview('dinge.csv', file('Seil'))).sheets;
  await apply('dinge.csv', file('Seil'), { sheets: [{ name, collection: 'items', columns }] });
  expect((await preview('mehr.csv', file('Tau'), { collection: 'items' })).sheets[0].columns.slice(1)).toEqual([
    { name: 'Bezeichnung', field: 'name', ignored: false, remembered: true },
    { name: 'maxStack', field: 'maxStack', ignored: false, remembered: false },
  ]);
});

it('refuses to apply what was not previewed', async () => {
  const file = csv('id,answer', 'level-01,imported');
  const { fingerprint } = await preview('levels.csv', file);
  await editor(server.owner).update('level', 'level-01', { answer: 'edited meanwhile' });
  const input = { fileId: await upload('levels.csv', file) };
  expect((await server.owner.error(APPLY, { input, fingerprint })).code).toBe('CONFLICT');
});

it('undoes an import once, keeping earlier and later edits', async () => {
  const edit = editor(server.owner);
  await edit.update('item', 'iron-sword', { name: 'Before the import' });
  const before = await rows('items');
  const { id } = await apply(
    'items.csv',
    csv('id,name,maxStack', 'iron-sword,Imported,5', 'oak-shield,Imported,5', 'rope,Rope,5'),
  );
  await edit.update('item', 'oak-shield', { name: 'After the import' });

  expect((await server.owner.query(undo(id))).undoImport).toEqual({ reverted: 2, kept: 1 });
  expect(await rows('items')).toEqual(
    before.map((row) => (row.id === 'oak-shield' ? { ...row, name: 'After the import' } : row)),
  );
  expect((await server.owner.error(undo(id))).code).toBe('CONFLICT');
});

it('takes files only from those who may edit, and not over 20 MB', async () => {
  const post = { method: 'POST', body: 'id\nx' };
  const viewer = await server.staff('viewer');
  expect(
    (
      await fetch(`${server.url}/admin/imports?name=a.csv`, {
        ...post,
        headers: { authorization: `Bearer ${viewer.token}` },
      })
    ).status,
  ).toBe(403);
  expect((await fetch(`${server.url}/admin/exports`)).status).toBe(401);
  expect((await send('/admin/imports', post)).status).toBe(400);
  await expect(upload('big.csv', Buffer.alloc(21 * 2 ** 20, 'a'))).rejects.toThrow('limit of 20 MB');
});
