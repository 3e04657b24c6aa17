import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { cellReader, joinList, listSplitter } from '..';
import { read } from '../../../test/helpers/table-files';
import { writeFile } from './write-file';

const TRAPS = [
  ...[
    '=1+1',
    "'=x",
    "''-",
    '-5',
    '@a',
    '#comment',
    '##var',
    '#',
    '//x',
    '#REF!',
    '="1"',
    'int',
    'string',
    'id',
    'name',
  ],
  ...[
    '编号',
    '0123',
    '12345678901234567890',
    '_x000D_',
    '_x005F_x0041_',
    'a\nb',
    '"',
    'a;b;c',
    'a\tb',
    '[1]',
    '<&>',
    'sep=;',
    'constructor',
    '__proto__',
    '$&amp;',
    '\u{10fffe}\x0e\ufffd',
  ],
];
const anyText = fc
  .oneof(fc.constantFrom(...TRAPS), fc.string(), fc.string({ unit: 'binary' }))
  .filter((text) => !text.includes('\0'));
const VALUES = {
  String: anyText.map((text) => text.replaceAll('\r', '').trim()).filter(Boolean),
  Int: fc.integer(),
  SafeInt: fc.maxSafeInteger(),
  Float: fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
  Boolean: fc.boolean(),
  DateTime: fc
    .date({ min: new Date('1000'), max: new Date('9999'), noInvalidDate: true })
    .map((date) => date.toISOString()),
};
const anyType = fc.oneof(fc.constant('String'), fc.constantFrom(...Object.keys(VALUES)));
const tables = fc.array(anyType, { minLength: 1, maxLength: 4 }).chain((types) => {
  const row = fc
    .tuple(...types.map((type) => fc.option(VALUES[type])))
    .filter((values) => values.some((value) => value !== null));
  return fc.record({ types: fc.constant(types), rows: fc.array(row, { maxLength: 4 }), isKnown: fc.boolean() });
});

async function roundTrip(format, { types, rows, isKnown }) {
  const columns = ['id', 'name', 'text', '_base'].slice(0, types.length);
  const bytes = await writeFile([{ name: 'pets', columns, rows }], format);
  const [sheet] = (await read(bytes, { knownNames: isKnown ? columns : [] })).sheets;
  const readers = types.map((type, index) =>
    cellReader(
      type,
      sheet.rows.map(({ cells }) => cells[index]),
      sheet,
    ),
  );
  expect(sheet.columns.map(({ name }) => name)).toEqual(columns);
  expect(sheet.rows.map(({ cells }) => cells.map((cell, index) => readers[index](cell).value))).toEqual(rows);
}

it.each([
  ['csv', 600],
  ['xlsx', 40],
])('reads back any table from %s', (format, numRuns) =>
  fc.assert(
    fc.asyncProperty(tables, (table) => roundTrip(format, table)),
    { seed: 6, numRuns },
  ),
);

it.each(['csv', 'xlsx'])('reads back rows that look like types, comments or the header from %s', (format) => {
  const rows = [['int', 'string'], ['id', 'name'], ...TRAPS.map((text) => [text, text])];
  return roundTrip(format, { types: ['String', 'String'], rows, isKnown: true });
});

it('splits any joined lists into the same items', () => {
  const columns = anyType.chain((type) =>
    fc.tuple(fc.constant(type), fc.array(fc.array(type === 'String' ? anyText : VALUES[type], { maxLength: 3 }))),
  );
  const property = fc.property(columns, ([type, lists]) => {
    const cells = lists.map(joinList);
    const items = cells.map(listSplitter(type, cells, {}));
    const readItem = cellReader(type, items.flat(), {});
    expect(items.map((list) => list.map((item) => readItem(item).value))).toEqual(lists);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

it('writes no formula', async () => {
  const sheets = [{ name: 'pets', columns: ['id', 'speed'], rows: [['=1+1', -5]] }];
  expect((await writeFile(sheets, 'csv')).toString()).toBe("\uFEFFid,speed\r\n'=1+1,-5\r\n");
  const parts = unzipSync(await writeFile(sheets, 'xlsx'));
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
  expect(strFromU8(parts['xl/styles.xml'])).toContain('formatCode="@"');
});

it('gives sheets names that Excel accepts', async () => {
  const sheets = ['a/b', 'x'.repeat(40), 'X'.repeat(40)].map((name) => ({ name, columns: ['id'], rows: [] }));
  const names = (await read(await writeFile(sheets, 'xlsx'))).sheets.map(({ name }) => name);
  expect(names).toEqual(['a_b', 'x'.repeat(31), `${'X'.repeat(29)} 2`]);
});
