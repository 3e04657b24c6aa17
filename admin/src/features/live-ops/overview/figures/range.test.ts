import { expect, test } from 'vitest';
import { readRange } from './range';

test.each([
  ['days=7', { days: 7 }],
  ['from=2028-02-27&to=2028-03-01', { days: 4, to: '2028-03-01' }],
  ...[
    '',
    'days=0',
    'days=2.5',
    'days=367',
    'from=2030-02-02&to=2030-02-01',
    'from=2030-02-01&to=2030-02-31',
    'to=2030-13-01',
  ].map((query) => [query, { days: 30 }]),
])('reads the range of "%s"', (query, range) => {
  expect(readRange(new URLSearchParams(query))).toEqual(range);
});
