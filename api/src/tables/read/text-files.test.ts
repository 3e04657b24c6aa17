import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { read, rowsOf } from '../../../test/helpers/table-files';

describe('encodings', () => {
  it.each([
    ['utf-8', '狐狸', false],
    ['utf-8', 'Zoë', true],
    ['utf-16', '狐狸', true],
    ['utf-16le', '一只很长名字的狐狸', false],
    ['utf-16be', 'Fox', false],
    ['gbk', '狐', false],
    ['gbk', '小猫和HP药水', false],
    ['shift_jis', 'スライムの魔法の杖', false],
    ['euc-kr', '마법 지팡이', false],
    ['windows-1251', 'Белка', false],
    ['windows-1252', 'Größe', false],
    ['windows-1252', 'Poção', false],
    ['windows-1252', 'Renée’s “5 €”', false],
  ])('tells %s from %s (mark: %s)', async (encoding, name, addBOM) => {
    const bytes = iconv.encode(`id,name\r\n1,${name}\r\n`, encoding, { addBOM });
    expect((await read(bytes)).encoding).toBe(encoding);
    expect(await rowsOf(bytes)).toEqual([{ id: '1', name }]);
  });

  it.each([
    ['utf-16le', '狐狸', true],
    ['utf-16be', '狐狸', true],
    ['gbk', '小猫', false],
    ['gbk', 'HP药水', false],
    ['gbk', '龍與鳳凰', false],
    ['windows-1250', 'Żółw', false],
  ])('reads %s from %s by its mark, or else by its name', async (encoding, name, addBOM) => {
    const bytes = iconv.encode(`id,name\r\n1,${name}\r\n`, encoding, { addBOM });
    expect(await rowsOf(bytes, addBOM ? {} : { encoding })).toEqual([{ id: '1', name }]);
  });

  it.each([
    ['gbk', 'id,name\r\n1,宝石\r\n', '"1,宝石" as gbk'],
    ['gbk', 'id,name\r\n1,龍與鳳凰\r\n', 'as windows-1252'],
    ['euc-kr', 'id,name\r\n1,철검\r\n', '"1,철검" as euc-kr'],
    ['windows-1252', 'José\n', '"José" as windows-1252'],
  ])('asks when too little of a file tells that it is %s', async (encoding, text, reading) => {
    const bytes = iconv.encode(text, encoding);
    await expect(read(bytes)).rejects.toThrow(reading);
    expect((await read(bytes, { encoding })).encoding).toBe(encoding);
  });

  it('takes the encoding that is asked for, and refuses one that does not fit', async () => {
    const bytes = iconv.encode('id,name\n1,Белка', 'windows-1251');
    expect(await rowsOf(bytes, { encoding: 'windows-1251' })).toEqual([{ id: '1', name: 'Белка' }]);
    await expect(read(bytes, { encoding: 'utf-8' })).rejects.toThrow('Line 2 is not valid utf-8');
    await expect(read(bytes, { encoding: 'runes' })).rejects.toThrow('"runes" is not an encoding');
  });

  it('lets out neither NUL nor half a surrogate pair', async () => {
    expect(await rowsOf('id,name\n1,Fox\0')).toEqual([{ id: '1', name: 'Fox' }]);
    expect(await rowsOf('[{"a\\u0000": ["\\ud800"]}]')).toEqual([{ a: ['\uFFFD'] }]);
  });
});

describe('delimited text', () => {
  it.each([
    'id,price,note\n1,"1,5","a;\nb"\n',
    'id;price;note\r\n1;1,5;"a;\r\nb"\r\n',
    'id\tprice\tnote\r1\t1,5\t"a;\rb"',
    'sep=|\nid|price|note\n1|1,5|"a;\nb"',
    'id , price , note\n1 , "1,5" , "a;\nb" \n',
  ])('reads %j', async (text) => {
    expect(await rowsOf(text)).toEqual([{ id: '1', price: '1,5', note: 'a;\nb' }]);
  });

  it('does not take the separator of a list for the delimiter', async () => {
    expect(await rowsOf('id,drops\n1,12;12;12\n2,3;4;5')).toMatchObject([{ drops: '12;12;12' }, { drops: '3;4;5' }]);
  });

  it('keeps a quote inside text', async () => {
    expect(await rowsOf('id,name\n1,12" sword\n2,"Big" Bob')).toMatchObject([
      { name: '12" sword' },
      { name: '"Big" Bob' },
    ]);
  });

  it.each([
    ['id,name\n\n1,"Fox\n2,Owl', 'Row 3 opens a quote'],
    ['id,name\n1,"Fox\n2,"Owl"\n', 'Row 2 opens a quote'],
    ['id,name\n1,Fox\n2,Owl, the wise', 'Row 3 has more cells than the header'],
    ['id,name\n1,#REF!', 'Cell B2 of pets holds the error #REF!'],
    ['1,Fox\n2,Owl', 'no header'],
    [' \n', 'empty'],
    ['<html><table>', 'a web page'],
    ['%PDF-1.7', 'a PDF'],
    ['\x01\x02\x03\x04\x05\x06 ab', 'binary data'],
  ])('refuses %j', (text, cause) => expect(rowsOf(text)).rejects.toThrow(cause));
});

describe('JSON', () => {
  const rows = [{ id: 'fox', speed: 7 }, { id: 'owl' }];

  it.each([
    JSON.stringify(rows),
    `// Exported\n/* by a tool */\n${JSON.stringify(rows)}`,
    JSON.stringify([null, rows[0], null, rows[1]]),
    '{"fox": {"speed": 7}, "owl": {}}',
    '{"a": {"id": "fox", "speed": 7}, "b": {"id": "owl"}}',
    '{"id":"fox","speed":7}\n{"id":"owl"}\n',
  ])('reads %j whatever the file is called', async (text) => expect(await rowsOf(text)).toEqual(rows));

  it.each([
    { pets: rows, toys: [] },
    { version: 3, tables: { pets: rows, toys: [] } },
    {
      sheets: [
        { name: 'pets', columns: [{ name: 'id', typeStr: '0' }], lines: rows },
        { name: 'pets@tricks', columns: [], lines: [] },
        { name: 'toys', columns: [], lines: [] },
      ],
      customTypes: [],
    },
  ])('reads sheets from %j', async (root) => {
    const { sheets } = await read(JSON.stringify(root));
    expect(sheets.map(({ name, rows }) => [name, rows.length])).toEqual([
      ['pets', 2],
      ['toys', 0],
    ]);
  });

  it('keeps long numbers and the spaces of a string', async () => {
    expect(await rowsOf('[{"id": 12345678901234567891, "name": " a "}]')).toEqual([
      { id: '12345678901234567891', name: ' a ' },
    ]);
  });

  it.each([
    ['[\n{"id": 1},\n{"id" 2}]', 'in line 3'],
    ['{"fox": {"a": 1}, "fox": {"a": 2}}', "Duplicate key 'fox'"],
    ['[{"id": 1}, 2]', 'Item 2'],
    ['['.repeat(100_000), 'nested more than'],
  ])('refuses a broken file (%#)', (text, cause) => expect(read(text)).rejects.toThrow(cause));
});
