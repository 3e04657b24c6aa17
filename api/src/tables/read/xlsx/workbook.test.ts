import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { read, rowsOf, sheetXml, workbook } from '../../../../test/helpers/table-files';
import { cellReader } from '../../values/cell-reader';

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
  ['String', '<c s="1"><v>46322</v></c>', 'probably converted'],
  ['Int', '<c t="e"><f>X</f><v>#REF!</v></c>', '#REF!'],
  ['Int', '<c><f>A2*3</f><v/></c>', 'without a stored result'],
])('does not read %s from %s', async (type, xml, cause) => expect((await readAs(type, xml)).problem).toContain(cause));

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
