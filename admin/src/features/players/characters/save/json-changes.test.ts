import { expect, test } from 'vitest';
import { jsonChanges } from './json-changes';

test('finds a nested change, whatever the order of keys', () => {
  expect(jsonChanges({ a: 1, at: { x: 1, y: 2 } }, { at: { y: 3, x: 1 }, a: 1 })).toEqual([
    { path: 'at.y', before: 2, after: 3 },
  ]);
});

test('tells null from absent, also under a name that every object inherits', () => {
  expect(jsonChanges({}, { constructor: null })).toEqual([{ path: 'constructor', before: undefined, after: null }]);
});

test('an insertion into a list is one change', () => {
  expect(jsonChanges({ keys: ['a', 'c', 'd'] }, { keys: ['a', 'b', 'c', 'd'] })).toEqual([
    { path: 'keys[1]', before: undefined, after: 'b' },
  ]);
});
