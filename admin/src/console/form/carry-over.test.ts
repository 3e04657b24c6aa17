import { expect, test } from 'vitest';
import { carryOver } from './carry-over';

const field = (name, type = 'integer', more = {}) => ({ name, type, ...more });

test('typed values follow a rename, and are set aside when their field goes or changes its kind', () => {
  const fields = ['speed', 'size', 'age', 'luck'].map((name) => field(name));
  const record = { speed: 1, size: 1, age: 1, luck: 1 };
  const draft = { base: record, seen: record, fields, edits: { speed: 2, size: 3, age: 4, luck: 5 }, stranded: [] };
  const next = [
    field('pace', 'integer', { formerNames: ['speed'] }),
    field('size', 'list', { item: fields[1] }),
    fields[3],
  ];
  const reread = { pace: 1, size: [1], luck: 1 };
  const carried = carryOver(draft, next, reread);
  expect(carried.edits).toEqual({ pace: 2, luck: 5 });
  expect(carried.base).toMatchObject(reread);
  expect(carried.stranded.map(({ field: { name }, value }) => [name, value])).toEqual([
    ['size', 3],
    ['age', 4],
  ]);
  expect(carryOver(carried, next, reread)).toEqual(carried);
});

test('so do values that were typed inside a group or a list of groups, and only those', () => {
  const named = (name, type?, more?) => field(name, type, { label: { en: name, zh: name }, ...more });
  const shaped = (...fields) => [
    named('stats', 'object', { fields }),
    named('drops', 'list', { item: named('drops', 'object', { fields }) }),
  ];
  const key = named('key', 'text');
  const [a, b] = [
    { key: 'a', speed: 1, luck: 1 },
    { key: 'b', speed: 1, luck: 2 },
  ];
  const record = { stats: a, drops: [a, b] };
  const edits = {
    stats: { ...a, speed: 5, luck: 6 },
    drops: [b, { ...a, luck: 7 }, { key: 'c', speed: 8, luck: null }],
  };
  const draft = { base: record, seen: record, fields: shaped(key, named('speed'), named('luck')), edits, stranded: [] };
  const next = shaped(key, named('pace', 'integer', { formerNames: ['speed'] }));
  const paced = (key, pace = 1) => ({ key, pace });
  const reread = { stats: paced('a'), drops: [paced('a'), paced('b')] };
  const carried = carryOver(draft, next, reread);
  expect(carried.edits).toEqual({ stats: paced('a', 5), drops: [paced('b'), paced('a'), paced('c', 8)] });
  expect(carried.base).toEqual(reread);
  expect(carried.stranded.map(({ field: { label }, value }) => [label.en, value])).toEqual([
    ['stats › luck', 6],
    ['drops › 2 › luck', 7],
  ]);
  expect(carryOver(carried, next, reread)).toEqual(carried);
});
