import { expect, it } from 'vitest';
import { read } from '../../../test/helpers/table-files';
import { builtInNames, inferCollections } from '..';

const taken = builtInNames();
const ITEMS = { type: 'Item', names: ['items', 'Item', '道具'], ids: new Set(['rope', 'map', '1', '2']) };

async function infer(files) {
  const sheets = await Promise.all(
    Object.entries(files).map(async ([fileName, text]) => (await read(text, { fileName })).sheets[0]),
  );
  const tables = inferCollections(sheets, { fileName: 'game', taken, existing: [ITEMS] });
  return { sdl: tables.map(({ sdl }) => sdl).join('\n'), notes: tables.flatMap(({ notes }) => notes.map(String)) };
}

it.each([
  ['toyId', '1', '2', 'toyId: ID! @reference(to: "Toy")'],
  ['favourite toy', 'ball', 'ball', 'favouriteToy: ID! @reference(to: "Toy")'],
  ['toy_ids', '1;2', '', 'toyIds: [ID!] @reference(to: "Toy")'],
  ['toys', 'ball,kite', 'kite', 'toys: [ID!]! @reference(to: "Toy")'],
  ['likes', 'ball', 'kite', 'likes: ID! @reference(to: "Toy")'],
  ['玩具编号', '1', '2', 'toyId: ID! @reference(to: "Toy")'],
  ['evolvesTo', 'owl', 'fox', 'evolvesTo: ID! @reference(to: "Pet")'],
  ['itemId', '1', '2', 'itemId: ID! @reference(to: "Item")'],
  ['gifts', 'ball:1|kite:2', 'ball:3', 'id: ID! @reference(to: "Toy")'],
  // Versions are no numbers.
  ['since', '1.1', '1.10', 'since: String!\n'],
  ['minVersion', '1.9', '1.10', 'minVersion: String!\n'],
  ['price', '1.9', '1.10', 'price: Float!\n'],
  // Chance explains these.
  ['toys', '1', '2', 'toys: Int!\n'],
  ['level', '1', '2', 'level: Int!\n'],
  ['skinId', '1', '2', 'skinId: Int!\n'],
  ['shape', 'rope', 'map', 'shape: String!\n'],
  ['model', 'fox', 'owl', 'model: String!\n'],
])('takes %s with %j and %j as %j', async (header, first, second, line) => {
  const toys = 'id,name\n1,A\n2,B\nball,C\nkite,D';
  const pets = `id\tname\t${header}\nfox\tFox\t${first}\nowl\tOwl\t${second}`;
  expect((await infer({ pets, toys })).sdl).toContain(`  ${line}`);
});

it('says which ids keep a column from being a reference', async () => {
  const { sdl, notes } = await infer({ pets: 'id,toyId\nfox,1\nowl,7', toys: 'id,name\n1,Ball' });
  expect(sdl).toContain('toyId: Int!\n');
  expect(notes).toEqual(['toyId is not taken as a reference, since toys lacks "7".']);
});

it('finds a reference that lists the other sheet row for row', async () => {
  const { sdl } = await infer({ pets: 'id,toyId\nfox,1\nowl,2', toys: 'id,name\n1,Ball\n2,Kite' });
  expect(sdl).toContain('toyId: ID! @reference(to: "Toy")');
});

it('finds ids that are named after their sheet, and a key of two columns', async () => {
  const { sdl } = await infer({
    宠物表: '宠物ID,名称\n1,狐\n2,鸮',
    宠物等级: '宠物ID,等级,攻击力\n1,1,5\n1,2,8\n2,1,5',
  });
  expect(sdl).toBe(`type Pet @collection(plural: "pets", title: "name", zh: "宠物表") {
  id: ID! @label(zh: "宠物ID")
  name: String! @label(zh: "名称")
}

type PetLevel @collection(plural: "petLevels", key: ["petId", "level"], zh: "宠物等级") {
  id: ID!
  petId: ID! @reference(to: "Pet") @label(zh: "宠物ID")
  level: Int! @label(zh: "等级")
  attack: Int! @label(zh: "攻击力")
}
`);
});

it('numbers the sheets that it cannot name, and keeps their names as labels', async () => {
  const { sdl } = await infer({ 灵兽: 'id,a\n1,2', Питомцы: 'id,a\n1,2', Sheet3: 'id,a\n1,2' });
  expect(sdl.match(/^type .*/gm)).toEqual([
    'type Entry @collection(plural: "entries", zh: "灵兽") {',
    'type Entry2 @collection(plural: "entry2List", en: "Питомцы") {',
    'type Entry3 @collection(plural: "entry3List") {',
  ]);
});
