import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { read, rowsOf, sheetXml, workbook } from '../../../../test/helpers/table-files';
import { cellReader, listSplitter } from '../..';

const withCell = (xml, options) =>
  workbook(
    {
      pets: sheetXml([
        ['id', 'value'],
        [1, xml],
      ]),
    },
    options,
  );

async function readAs(type, xml, options) {
  const cell = (await read(withCell(xml, options))).sheets[0].rows[0].cells[1];
  return cellReader(type, [cell], {})(cell);
}

it.each([
  ['ID', '<c><v>9.99032320001885E+14</v></c>', '999032320001885'],
  ['String', '<c><v>0.30000000000000004</v></c>', '0.3'],
  ['String', '<c s="2"><v>123</v></c>', '0123'],
  ['Int', '<c s="4"><v>12</v></c>', 12],
  ['Int', '<c><f>A2*3</f><v>3.0000000000000004</v></c>', 3],
  ['String', '<c t="str"><f>""</f><v></v></c>', null],
  ['Boolean', '<c t="b"><v>1</v></c>', true],
  ['DateTime', '<c s="1"><v>46125.75</v></c>', '2026-04-13T18:00:00.000Z'],
])('reads %s from %s', async (type, xml, value) => expect(await readAs(type, xml)).toEqual({ value }));

it.each([
  ['ID', '<c s="3"><v>999000000000000</v></c>', 'rounded away'],
  ['ID', '<c><v>1.23456789012346E+17</v></c>', 'rounded away'],
  ['JSON', '<c><v>1.23456789012346E+17</v></c>', 'rounded away'],
  ['String', '<c s="1"><v>46322</v></c>', 'probably converted'],
  ['Int', '<c t="e"><f>X</f><v>#REF!</v></c>', '#REF!'],
  ['Int', '<c><f>A2*3</f><v/></c>', 'without a stored result'],
])('does not read %s from %s', async (type, xml, cause) =>
  expect((await readAs(type, xml)).problem.en).toContain(cause),
);

it.each([
  ['String', '#,##0', 120350, '120,350'],
  ['String', 3, 120350, '120,350'],
  ['String', '0.0%', 0.07, '7.0%'],
  ['String', '0.00_ ', 1.1, '1.10'],
  ['String', ';;;', 5, '5'],
  ['String', 'Standard', 5, '5'],
  ['String', '0.00E+00', 12345, '12345'],
  ['String', 'h:mm', 0.75, '18:00'],
  ['String', 20, 0.75, '18:00'],
  ['String', '[h]:mm:ss', 1.5, '36:00:00'],
  ['String', 45, 90 / 86_400, '01:30'],
  ['ID', '#,##0', 1001, '1001'],
  ['ID', '"pet-"000', 7, 'pet-007'],
  ['Int', '#,##0', 120350, 120350],
  ['Float', '0.0%', 0.1234, 0.1234],
  ['Boolean', '0.00', 1, true],
  ['DateTime', 'h:mm', 46125.75, '2026-04-13T18:00:00.000Z'],
  ['DateTime', 'yyyy年m月d日', 46125, '2026-04-13T00:00:00.000Z'],
  ['DateTime', '#,##0', 1775241000, '2026-04-03T18:30:00.000Z'],
])('reads %s from a number in the format %s', async (type, format, number, value) => {
  expect(await readAs(type, `<c s="5"><v>${number}</v></c>`, { formats: [format] })).toEqual({ value });
});

it.each([
  [
    '5,15',
    [
      [5, 15],
      [120, 350],
    ],
  ],
  ['5|15', [[5, 15], [120350]]],
])('splits a number at the commas that it shows, if the list above it is %s', async (above, lists) => {
  const xml = sheetXml([
    ['id', 'range'],
    [1, above],
    [2, '<c s="5"><v>120350</v></c>'],
  ]);
  const cells = (await read(workbook({ pets: xml }, { formats: ['#,##0'] }))).sheets[0].rows.map((row) => row.cells[1]);
  const items = cells.map(listSplitter('Int', cells, {}));
  expect(items.map((list) => list.map((item) => cellReader('Int', list, {})(item).value))).toEqual(lists);
});

it('takes the names of an older Luban sheet, though they are merged over more labels', async () => {
  const rows = [
    ['##', 'level', 'need_exp', 'gift'],
    ['##', '等级', '所需经验', '礼物一', '礼物二', '礼物三', '礼物四'],
    [null, 1, 10, 5, 6, 7, 8],
  ];
  const [merged, unmerged] = [['D1:G1'], []].map((merges) => workbook({ levels: sheetXml(rows, merges) }));
  expect(await rowsOf(merged)).toEqual([{ level: 1, need_exp: 10, gift: [5, 6, 7, 8] }]);
  expect((await read(merged, { knownNames: ['等级'] })).sheets[0].columns[0]).toMatchObject({
    name: 'level',
    label: '等级',
  });
  expect(await rowsOf(unmerged)).toEqual([{ level: 1, need_exp: 10, gift: 5 }]);
});

const LONG = 'a'.repeat(32_000);
const manyRows = (cell, count) => [['id', 'story'], ...Array.from({ length: count }, (_, index) => [index, cell])];

it.each([
  [
    'shared',
    () => workbook({ pets: sheetXml(manyRows('<c t="s"><v>0</v></c>', 1300)) }, { strings: [`<t>${LONG}</t>`] }),
  ],
  ['merged', () => workbook({ pets: sheetXml(manyRows(null, 1300).with(1, [0, LONG]), ['B2:B1301']) })],
])('refuses a small workbook whose %s text fills too many cells', async (_kind, make) => {
  await expect(read(make())).rejects.toThrow('more than 40,000,000 characters');
});

it('counts days from 1904 when the workbook does', async () => {
  expect(await readAs('DateTime', '<c s="1"><v>44663</v></c>', { from1904: true })).toEqual({
    value: '2026-04-13T00:00:00.000Z',
  });
});

it('joins rich text without its pronunciation guide', async () => {
  const strings = ['<r><t>Red </t></r><r><rPr><b/></rPr><t>狐</t></r><rPh><t>きつね</t></rPh>'];
  expect(await readAs('String', '<c t="s"><v>0</v></c>', { strings })).toEqual({ value: 'Red 狐' });
});

it('fills merged cells within their range only', async () => {
  const rows = [['All pets'], ['id', 'kind', 'toy'], [1, 'cat', 'ball', 'rope'], [2], [3]];
  expect(await rowsOf(workbook({ pets: sheetXml(rows, ['A1:D1', 'C2:D2', 'B3:B4']) }))).toEqual([
    { id: 1, kind: 'cat', toy: ['ball', 'rope'] },
    { id: 2, kind: 'cat', toy: [] },
    { id: 3, kind: null, toy: [] },
  ]);
});

it('skips sheets that are empty or marked with #', async () => {
  const table = sheetXml([
    ['id', 'name'],
    [1, 'Fox'],
  ]);
  const { sheets } = await read(workbook({ '#notes': table, empty: sheetXml([]), pets: table, toys: table }));
  expect(sheets.map(({ name }) => name)).toEqual(['pets', 'toys']);
});

it('spends nothing on the gap above a far row', async () => {
  const xml = sheetXml([['id'], [1]]).replace('</sheetData>', '<row r="1048576"><c r="A1048576"><v>2</v></c></row>$&');
  expect((await read(workbook({ pets: xml }))).sheets[0].rows.map(({ number }) => number)).toEqual([2, 1048576]);
});

function declaringSize(size) {
  const bytes = withCell(1);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}
const compoundFile = (name) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(name, 'utf16le')]);

it.each([
  ['Excel 97–2003', compoundFile('Workbook')],
  ['password', compoundFile('EncryptedPackage')],
  ['.ods', zipSync({ 'content.xml': strToU8('<a/>') })],
  ['no workbook', zipSync({ 'pets.csv': strToU8('id') })],
  ['damaged', withCell(1).subarray(0, 300)],
  ['damaged', withCell('<c><v>1</c>')],
  ['damaged', declaringSize(10)],
  ['unpacks to more than 200 MB', declaringSize(300e6)],
  ['1,000 columns', withCell('<c r="XFD2"><v>1</v></c>')],
  ['5,000,000 cells', workbook({ pets: sheetXml([['id'], [1]], ['A2:Z99999999']) })],
])('refuses a workbook with "%s" (%#)', (cause, bytes) => expect(read(bytes)).rejects.toThrow(cause));
