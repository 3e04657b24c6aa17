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
