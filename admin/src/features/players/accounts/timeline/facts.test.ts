import { expect, test } from 'vitest';
import { factsOf } from './facts';

test('an edit shows what changed, not its whole input or its bookkeeping', () => {
  const details = { id: 'c1', revision: 4, reason: 'Outage', input: { level: 12, zone: 'East' } };
  expect(factsOf({ details, before: { level: 1, revision: 4 }, after: { level: 12, revision: 5 } })).toEqual([
    { name: 'level', before: 1, value: 12 },
  ]);
});

test('an argument that repeats a change under another name is left out', () => {
  const until = '2030-01-01T00:00:00.000Z';
  expect(
    factsOf({ details: { until }, before: { banned: false }, after: { banned: true, bannedUntil: until } }),
  ).toEqual([{ name: 'bannedUntil', value: until }]);
});
