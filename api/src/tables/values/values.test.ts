import { expect, it } from 'vitest';
import { cellReader, listSplitter } from '..';

const readColumn = (type, cells, options = {}) => cells.map(cellReader(type, cells, options));
const day = (date) => `${date}T00:00:00.000Z`;

it.each([
  ['String', ['0123', '1-2', '180.000', ' a\r\nb ', 'null', ' '], ['0123', '1-2', '180.000', 'a\nb', 'null', null]],
  ['Boolean', ['TRUE', 'no', '1', '是', '否', 'Ｙ', 'N/A'], [true, false, true, true, false, true, null]],
  ['Int', ['1,234', '1 234', '１２', '−5', '(5)', '3.0', '$12', 'NULL'], [1234, 1234, 12, -5, -5, 3, 12, null]],
  ['SafeInt', ['999032320001885'], [999032320001885]],
  ['Float', ['1.234', '1,234.5', '1e-3', '12.5%', '.5'], [1.234, 1234.5, 0.001, 0.125, 0.5]],
  ['Float', ['0,125'], [0.125]],
  ['Float', ['1,234', '2,5', '1.234,5'], [1.234, 2.5, 1234.5]],
  ['DateTime', ['03/04/2026', '13/04/2026'], [day('2026-04-03'), day('2026-04-13')]],
  ['DateTime', ['03/04/2026', '4/13/26'], [day('2026-03-04'), day('2026-04-13')]],
  [
    'DateTime',
    ['2026/4/3', '2026年4月3日', '3 Apr 2026', 'Friday, April 3rd, 2026', '03.04.2026', '20260403'],
    Array(6).fill(day('2026-04-03')),
  ],
  [
    'DateTime',
    ['2026-04-03 18:30', '2026-04-04T02:30:00+08:00', '2026/4/3 6:30 PM', '2026年4月3日 下午6:30', '1775241000'],
    Array(5).fill('2026-04-03T18:30:00.000Z'),
  ],
  ['JSON', ['{"a": [1]}', '"x"', { kind: 'json', value: '[1]' }], [{ a: [1] }, 'x', '[1]']],
])('reads %s from %j', (type, cells, values) => {
  expect(readColumn(type, cells)).toEqual(values.map((value) => ({ value })));
});

it.each([
  ['ID', '9.99E+14', 'rounded away'],
  ['SafeInt', '9.99E+14', 'rounded away'],
  ['Int', '2.5', 'not a whole number'],
  ['Int', '3000000000', 'beyond the range'],
  ['SafeInt', '9007199254740993', 'beyond the range'],
  ['Float', '1,2,3', 'not a number'],
  ['Float', '0x10', 'not a number'],
  ['Boolean', 'maybe', 'neither true nor false'],
  ['DateTime', '2026-02-30', 'not a date'],
  ['DateTime', '2026-04-03 25:00', 'not a date'],
  ['DateTime', '46125', 'day number'],
  ['JSON', '["a"', 'not valid JSON'],
])('does not read %s from %j', (type, cell, cause) => expect(readColumn(type, [cell])[0].problem.en).toContain(cause));

it.each([
  ['DateTime', ['03/04/2026'], 'dateOrder', 'MDY', day('2026-03-04')],
  ['DateTime', ['13/04/2026', '04/13/2026'], 'dateOrder', 'DMY', day('2026-04-13')],
  ['Float', ['1,234'], 'decimalMark', ',', 1.234],
  ['Float', ['1.5', '2,5'], 'decimalMark', '.', 1.5],
  ['Int', ['180.000'], 'decimalMark', ',', 180_000],
])('asks about %s in %j', (type, cells, needs, answer, value) => {
  expect(readColumn(type, cells)[0]).toMatchObject({ needs });
  expect(readColumn(type, cells, { [needs]: answer })[0]).toEqual({ value });
});

it('takes decimal commas to go with semicolons', () => {
  expect(readColumn('Float', ['1,234'], { delimiter: ';' })).toEqual([{ value: 1.234 }]);
  expect(readColumn('Int', ['1.234'], { delimiter: ';' })).toEqual([{ value: 1234 }]);
});

it.each([
  ['String', ['a, b|c', 'd;e', null], {}, [['a, b', 'c'], ['d;e'], []]],
  ['String', ['a|b\nc', '["x\\ny"]'], {}, [['a|b', 'c'], ['x\ny']]],
  ['String', ['火，水、土'], {}, [['火', '水', '土']]],
  ['Int', ['1, 2,', '{3,4}', '[5]'], {}, [[1, 2], [3, 4], [5]]],
  ['Float', ['1,5;2,5', '3,5'], {}, [[1.5, 2.5], [3.5]]],
  ['Float', ['1,5'], { delimiter: ';' }, [[1.5]]],
])('splits lists of %s in %j', (type, cells, options, lists) => {
  const items = cells.map(listSplitter(type, cells, options));
  const read = cellReader(type, items.flat(), options);
  expect(items.map((list) => list.map((item) => read(item).value))).toEqual(lists);
});
