import { afterEach, expect, it } from 'vitest';
import { useServer } from '../../../../../test/harness';
import { sheetXml, workbook } from '../../../../../test/helpers/table-files';
import { transfers } from '../../../../../test/helpers/transfer';

const server = useServer({ sample: true });
const { upload, apply, preview, rows, reset } = transfers(server);
afterEach(reset);

const TABLES = `query ($fileId: ID!, $sheets: [String!]!) {
  proposeTables(fileId: $fileId, sheets: $sheets) { type sdl notes columns { field header values } }
}`;
const FIELD = `query ($fileId: ID!, $column: String!) {
  proposeField(fileId: $fileId, sheet: "items", column: $column, collection: "items") { sdl }
}`;
const declare = (declarations) =>
  server.owner.query(
    'mutation ($declarations: [DeclarationInput!]!) { saveDeclarations(declarations: $declarations) { name } }',
    {
      declarations,
    },
  );

it('proposes tables into which the file imports, now and again, whatever its sheets are called', async () => {
  const [{ id: currency }] = await rows('currencies');
  const sheets = {
    灵兽: [
      ['编号', '名称', '灵性', 'Currency ID'],
      [1001, '狐', 3, currency],
    ],
    Items: [
      ['id', 'name', 'glow', '灵兽ID'],
      ['orb', 'Orb', 0.5, 1001],
    ],
  };
  const file = workbook(Object.fromEntries(Object.entries(sheets).map(([name, lines]) => [name, sheetXml(lines)])));
  const before = await server.owner.query('{ schemaHash }');
  const { proposeTables } = await server.owner.query(TABLES, {
    fileId: await upload('game.xlsx', file),
    sheets: Object.keys(sheets),
  });
  expect(proposeTables).toMatchObject([
    { type: 'Entry', sdl: expect.stringContaining('currencyId: ID! @reference(to: "Currency")') },
    { type: 'GameItem', sdl: expect.stringContaining('@reference(to: "Entry") @label(zh: "灵兽ID")') },
  ]);
  expect(proposeTables[0].columns).toContainEqual({ field: 'columnC', header: '灵性', values: ['3'] });

  await declare(proposeTables.map(({ type, sdl }) => ({ name: type, sdl })));
  expect(await server.owner.query('{ schemaHash }')).not.toEqual(before);
  expect(await apply('game.xlsx', file)).toMatchObject({ added: 2 });
  expect(await rows('gameItems')).toEqual([{ id: 'orb', name: 'Orb', glow: 0.5, columnD: '1001' }]);
  expect(await preview('game.xlsx', file)).toMatchObject({ ready: true, difference: { totalCount: 0 } });
});

it.each([
  ['Glow radius', '1.5', { glowRadius: 1.5 }],
  ['光晕', '蓝', { columnB: '蓝' }],
  ['name.short', 'Rp', { nameShort: 'Rp' }],
  ['stats.luck', '7', { stats: { luck: 7 } }],
])('proposes an optional field that takes the column %s', async (column, value, stored) => {
  const [{ id }] = await rows('items');
  const file = `id,${column}\n${id},${value}`;
  const { proposeField } = await server.owner.query(FIELD, { fileId: await upload('items.csv', file), column });
  await declare([{ name: 'items', sdl: proposeField.sdl }]);
  expect(await apply('items.csv', file)).toMatchObject({ changed: 1 });
  expect((await rows('items'))[0]).toMatchObject(stored);
});

it('keeps apart the columns and options that differ only in a sign', async () => {
  const file = 'id,ATK,ATK%,grade\na,10,0.5,A-\nb,20,1.5,A+';
  const { proposeTables } = await server.owner.query(TABLES, {
    fileId: await upload('runes.csv', file),
    sheets: ['runes'],
  });
  const grades = 'enum RuneGrade { HIGH @label(en: "A+") LOW @label(en: "A-") }';
  await declare([{ name: 'runes', sdl: proposeTables[0].sdl.replace('grade: String', 'grade: RuneGrade') + grades }]);
  await apply('runes.csv', file);
  expect(await rows('runes')).toEqual([
    { id: 'a', atk: 10, atkPercent: 0.5, grade: 'LOW' },
    { id: 'b', atk: 20, atkPercent: 1.5, grade: 'HIGH' },
  ]);
});

it('names a sheet or column that the file lacks', async () => {
  const fileId = await upload('items.csv', 'id,glow\norb,1');
  await expect(server.owner.query(TABLES, { fileId, sheets: ['hats'] })).rejects.toThrow(/noSuchSheet.*hats/s);
  await expect(server.owner.query(FIELD, { fileId, column: 'size' })).rejects.toThrow(/items has no column .+size/);
});
