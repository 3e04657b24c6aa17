import { expect, test } from 'vitest';
import { merge } from '../../../common/merge';

const indexes = new Map([['questions.correctIndex', 'options']]);

function merged(started, edited, current) {
  const conflicts = [];
  const value = merge(started, edited, current, { indexes, editWins: ({ path }) => !conflicts.push(path.join('.')) });
  return conflicts.length > 0 ? { conflicts, value } : value;
}

const drop = (itemId, weight = 10) => ({ itemId, weight, min: 1, max: 1 });
const [sword, shield, rope, lamp] = ['sword', 'shield', 'rope', 'lamp'].map((id) => drop(id));
const quiz = (options, correctIndex) => ({ questions: [{ prompt: 'Which?', options, correctIndex }] });

test.each([
  ['two languages', { en: 'a', zh: 'b' }, { en: 'A', zh: 'b' }, { en: 'a', zh: 'B' }, { en: 'A', zh: 'B' }],
  [
    'a text that had none',
    { name: null },
    { name: { en: 'A', zh: null } },
    { name: { en: null, zh: 'B' } },
    { name: { en: 'A', zh: 'B' } },
  ],
  ['a removed key', { a: 1, b: 1 }, { b: 1 }, { a: 1, b: 2 }, { b: 2 }],
  [
    'an insertion above an edit',
    [sword, rope],
    [lamp, sword, rope],
    [sword, drop('rope', 5)],
    [lamp, sword, drop('rope', 5)],
  ],
  [
    'a move and an edit',
    [sword, rope, lamp],
    [lamp, sword, rope],
    [sword, rope, drop('lamp', 5)],
    [drop('lamp', 5), sword, rope],
  ],
  ['a move and an addition', [sword, rope], [sword, rope, lamp], [rope, sword], [rope, sword, lamp]],
  ['two additions', [sword], [sword, rope], [sword, lamp], [sword, lamp, rope]],
  ['the same addition', [sword], [drop('sword', 5), rope], [sword, rope], [drop('sword', 5), rope]],
  ['two removals', ['a', 'b', 'c'], ['b', 'c'], ['a', 'b'], ['b']],
  ['equal numbers', [0, 0, 0], [5, 0, 0], [0, 0, 7], [5, 0, 7]],
  ['an option and the answer', quiz(['a', 'b'], 0), quiz(['A', 'b'], 0), quiz(['a', 'b'], 1), quiz(['A', 'b'], 1)],
])('%s merge', (_name, started, edited, current, expected) => {
  expect(merged(started, edited, current)).toEqual(expected);
});

test.each([
  ['one value', [sword, rope], [sword, drop('rope', 1)], [lamp, sword, drop('rope', 2)], '1.weight'],
  ['an edit of a removed item', [sword, rope], [drop('sword', 1), rope], [rope, shield], '0'],
  ['an edit of a replaced item', [sword, rope], [drop('sword', 500), rope], [lamp, rope], '0'],
  ['two orders', ['a', 'b', 'c'], ['b', 'a', 'c'], ['a', 'c', 'b'], ''],
  ['one item added in two ways', [sword], [sword, drop('rope', 1)], [sword, drop('rope', 2)], '1'],
  ['one item rewritten twice', ['a', 'b'], ['a', 'x', 'y'], ['a', 'v', 'w'], ''],
  ['numbers that have shifted', [10, 20, 30], [10, 25, 30], [5, 10, 20, 30], ''],
  [
    'an answer among shifted options',
    quiz(['a', 'b'], 0),
    quiz(['a', 'b'], 1),
    quiz(['c', 'a', 'b'], 1),
    'questions.0.options',
  ],
  [
    'choosing an option that was rewritten',
    quiz(['a', 'b'], 0),
    quiz(['a', 'b'], 1),
    quiz(['a', 'x'], 0),
    'questions.0.options',
  ],
  [
    'rewriting an option that was chosen',
    quiz(['a', 'b'], 0),
    quiz(['x', 'y'], 0),
    quiz(['a', 'b'], 1),
    'questions.0.options',
  ],
])('%s is a conflict, and what stands stays', (_name, started, edited, current, path) => {
  expect(merged(started, edited, current)).toEqual({ conflicts: [path], value: current });
});
