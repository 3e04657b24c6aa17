import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedLines } from './changed-lines';

test('only the lines that differ are marked', () => {
  const marked = changedLines('a\nb\nc\nd\ne', 'a\nx\nc\nd\ny\ne').filter(({ kind }) => kind !== 'same');
  expect(marked.map(({ kind, text }) => `${kind} ${text}`)).toEqual(['removed b', 'added x', 'added y']);
});

test('both texts can be read back from their difference', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '}'));
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const changed = changedLines(before.join('\n'), after.join('\n'));
      const without = (left) => changed.filter(({ kind }) => kind !== left).map(({ text }) => text);
      expect([without('added'), without('removed')]).toEqual([before, after]);
    }),
  );
});
