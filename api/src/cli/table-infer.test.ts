import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { read } from '../../test/helpers/table-files';
import { printSchemas } from '../blueprint';
import { loadConfig } from '../core/config';
import { builtInNames, inferCollections } from '../tables';

async function infer(text, fileName = 'pets', typeName = undefined) {
  const [sheet] = (await read(text, { fileName })).sheets;
  const [{ sdl, notes }] = inferCollections([sheet], { fileName, typeName, taken: builtInNames() });
  return { sdl, notes: notes.map(String) };
}

it.each([
  ['Int!', '1', '0'],
  ['Int', '1,200', ''],
  ['SafeInt!', '3000000000', '1'],
  ['Float!', '1.0', '2'],
  ['Boolean!', '是', 'FALSE'],
  ['DateTime!', '03/04/2026', '13/04/2026'],
  ['String!', '0123', '5'],
  ['String!', '1234567890123456789', '5'],
  ['String!', '1.2.10', '1.13.10'],
  ['String!', 'Quick, shy', 'Slow; loud'],
  ['[Int!]!', '1;2', '3'],
  ['[String!]', 'a|b', ''],
  ['[String!]!', '["a"]', '[1]'],
  ['String!', 'host:8080', 'db:5432'],
  ['[String!]!', '9:00|18:00', '7:30'],
  ['[PetValue!]!', 'gold:200|gems:20', 'gold:5'],
  ['Float!', '1,05', '2,5'],
  ['JSON!', '{"a": 1}', '[{}]'],
])('infers %s from %j and %j', async (type, ...values) => {
  const rows = values.map((value, index) => `${index}\t${value}`);
  expect((await infer(['id\tvalue', ...rows].join('\n'))).sdl).toContain(`  value: ${type}\n`);
});

it.each([
  ['[Int!]!', 'id,range,weight\n1,"5,15",0.5\n2,"10,20",2.5', 1],
  ['String!', 'id,range\n1,"5,15"\n2,"10,20"', 1],
  ['Float!', 'id;range\n1;5,15\n2;10,20', 0],
  ['Float!', 'id,range\nint,float\n1,"5,15"\n2,"10,20"', 0],
])('takes 5,15 as %s in %j', async (type, text, questions) => {
  const { sdl, notes } = await infer(text);
  expect(sdl).toContain(`  range: ${type}\n`);
  expect(notes).toEqual(
    Array(questions).fill(expect.stringMatching(/^B2 holds "5,15", which could be one number or two/)),
  );
});

it('declares the objects and lists that dotted headers stand for', async () => {
  const text = [
    'id,name.en,name.zh,pool.heroId,pool.weight,gift.items.1.id,gift.items.1.count,gift.items.2.id,gift.items.2.count,tags[0],Max. speed',
    'spring,Spring,春,ash,5,rope,1,map,,a,1',
    ',,,birch,3,,,,,,',
    'autumn,Autumn,,ash,1,,,,,,2',
  ].join('\n');
  expect(await infer(text, 'banners')).toEqual({
    notes: [],
    sdl: `type Banner @collection(plural: "banners", title: "name") {
  id: ID!
  name: LocalizedText!
  pool: [BannerPool!]!
  gift: BannerGift
  tags: [String!]
  maxSpeed: Int! @label(en: "Max. speed")
}

type BannerPool {
  heroId: String!
  weight: Int!
}

type BannerGift {
  items: [BannerGiftItem!]!
}

type BannerGiftItem {
  id: String!
  count: Int
}
`,
  });
});

it('names the cell that keeps a column of numbers from being one', async () => {
  expect((await infer('id,speed\n1,7\n2,about 8\n3,9')).notes).toEqual([
    'B3 holds "about 8" among numbers, so its column is taken as text.',
  ]);
});

it('follows a type row unless the values contradict it', async () => {
  const { sdl } = await infer('id,code,rate,tame,drops,hp\nint,string,float,bool,int[],int\n1,12,2,1,5,2.5');
  expect(sdl).toContain('code: String!\n  rate: Float!\n  tame: Boolean!\n  drops: [Int!]!\n  hp: Float!');
});

it('names fields after their headers, which it keeps as labels', async () => {
  expect((await infer('ID,Pet Name,HP阈值,hp,饱食,revision,toy,toy,移动速度,HP上限\n1,Fox,9,8,7,1,a,b,3,4')).sdl).toBe(
    `type Pet @collection(plural: "pets", title: "petName") {
  id: ID! @label(en: "ID")
  petName: String! @label(en: "Pet Name")
  hp2: Int! @label(zh: "HP阈值")
  hp: Int!
  columnE: Int! @label(zh: "饱食")
  revisionValue: Int! @label(en: "revision")
  toy: [String!]!
  moveSpeed: Int! @label(zh: "移动速度")
  hpMax: Int! @label(zh: "HP上限")
}
`,
  );
});

it('avoids a built-in name, and refuses one that is asked for', async () => {
  expect(await infer('id,name\n1,Axe', 'items')).toMatchObject({
    sdl: expect.stringContaining('type GameItem @collection(plural: "gameItems"'),
    notes: ['Castellan already uses the name Item, so the type is GameItem.'],
  });
  await expect(infer('id,name\n1,Axe', 'items', 'Level')).rejects.toThrow('already uses the name Level');
});

it('writes declarations that the server accepts', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-infer-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const text = 'name,ids,draft state,true,2nd "best",%,__type__,名字\nFox,1,2,3,4,5,6,"a\nb"';
  for (const name of ['sheep', 'levels', 'accounts', 'query', '宠物', '2026']) {
    writeFileSync(
      join(folder, `${name}.graphql`),
      (await infer(text, name, name === '2026' ? 'Season' : undefined)).sdl,
    );
  }
  expect(printSchemas(loadConfig({ CONTENT_DIR: folder })).game).toContain('sheepList: [Sheep!]!');
});
