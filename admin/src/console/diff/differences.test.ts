import { expect, test } from 'vitest';
import { findDifferences } from './differences';

const field = (name, rest = {}) => ({ name, type: 'text', label: { en: name, zh: name }, required: true, ...rest });
const questions = field('questions', {
  type: 'list',
  item: field('questions', { type: 'object', fields: [field('prompt'), field('answer')] }),
});
const [a, b, c] = ['a', 'b', 'c'].map((prompt) => ({ prompt, answer: 'yes' }));

const diff = (before, after) =>
  findDifferences(questions, { value: before }, { value: after }).map((found) => [
    found.trail.map((step) => step.en ?? step).join('.'),
    found.before.value,
    found.after.value,
  ]);

test('an edit inside a list names only the field that changed', () => {
  expect(diff([a, b], [a, { ...b, answer: 'no' }])).toEqual([['questions.2.answer', 'yes', 'no']]);
});

test('an insertion or a removal leaves the items after it alone', () => {
  expect(diff([a, b], [c, a, b])).toEqual([['questions.1', undefined, c]]);
  expect(diff([a, b, c], [a, c])).toEqual([['questions.2', b, undefined]]);
});

test('a change of order shows', () => {
  expect(diff([a, b], [b, a])).toEqual([
    ['questions.1', undefined, b],
    ['questions.2', b, undefined],
  ]);
});

test('key order and type names are no difference', () => {
  expect(diff([a], [{ answer: 'yes', prompt: 'a', __typename: 'Question' }])).toEqual([]);
});

test('entries that begin with a choice of their own are matched and named by it', () => {
  const options = ['S', 'W', 'N'].map((value) => ({ value, label: { en: value } }));
  const poses = field('poses', { item: field('poses', { fields: [field('facing', { options }), field('x')] }) });
  const trails = (before, after) =>
    findDifferences(poses, { value: before }, { value: after }).map(({ trail }) =>
      trail.map((step) => step.en ?? step).join('.'),
    );
  const [south, west, north] = options.map(({ value }) => ({ facing: value, x: 0 }));
  expect(trails([south, north], [south, west, { ...north, x: 1 }])).toEqual(['poses.W', 'poses.N.x']);
  expect(trails([south], [south, south])).toEqual(['poses.2']);
  expect(trails([south, north], [north, south])).toEqual(['poses.1', 'poses.2']);
});
