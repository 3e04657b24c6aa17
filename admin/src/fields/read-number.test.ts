import { expect, test } from 'vitest';
import { readNumber } from './read-number';
import { findProblems } from './values';

test.each([
  ['1,200', true, 1200],
  ['１２', true, 12],
  ['3.0', true, 3],
  ['0,125', false, 0.125],
  ['1.234,5', false, 1234.5],
  ['2.000', false, 2],
  ['1.', false, 1],
  [String(1e-7), false, 1e-7],
])('a form reads %s (whole: %s) as the grid and an import do', (text, whole, value) => {
  expect(readNumber(text, whole)).toBe(value);
});

test.each([
  ['2.000', true, { rule: 'ambiguousNumber', params: { withPoint: 2, withComma: 2000 } }],
  ['1,234', false, { rule: 'ambiguousNumber', params: { withPoint: 1234, withComma: 1.234 } }],
  ['0,125', true, { rule: 'integer' }],
  ['9.99E+14', true, { rule: 'integer' }],
  ['9007199254740993', true, { rule: 'integer' }],
  ['0x10', true, { rule: 'number' }],
  ['-', false, { rule: 'number' }],
])('%s (whole: %s) holds the form back', (text, whole, problem) => {
  expect(findProblems({}, readNumber(text, whole), 'price')).toMatchObject([problem]);
});
