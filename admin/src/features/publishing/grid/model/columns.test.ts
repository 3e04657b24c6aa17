import { expect, it } from 'vitest';
import { searchRows } from './columns';

it('finds a generated id or a picture hash only when all of it is typed', () => {
  const columns = ['name', 'icon', 'id'].map((name) => ({ field: { name, type: 'text' } }));
  const rows = [
    { id: 'r0ace1234567', name: 'King' },
    { id: 'ace', name: 'One' },
    { id: 'queen', name: 'Queen', icon: `/assets/pictures/${'face'.repeat(16)}.png` },
  ];
  expect([...searchRows(rows, columns, 'ace')]).toEqual(['ace']);
  expect([...searchRows(rows, columns, 'r0ace1234567')]).toEqual(['r0ace1234567']);
});
