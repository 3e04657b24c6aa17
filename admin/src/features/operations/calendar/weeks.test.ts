import { parseDate } from '@internationalized/date';
import { expect, test } from 'vitest';
import { barsOf, mondaysOf } from './weeks';

const monday = parseDate('2027-03-22');
const span = (startsAt, endsAt = undefined, openEnded = false) => ({ startsAt, endsAt, openEnded });
const place = (entries, zone = 'UTC') => barsOf(entries, monday, zone).map(({ from, to, lane }) => [from, to, lane]);

test('a month is drawn in whole weeks from Monday', () => {
  expect(mondaysOf(parseDate('2027-02-01')).map(String)).toEqual([
    '2027-02-01',
    '2027-02-08',
    '2027-02-15',
    '2027-02-22',
  ]);
  expect(mondaysOf(parseDate('2027-05-01')).map(String)).toMatchObject({ 0: '2027-04-26', length: 6 });
});

test("days follow the zone, and a span's end is not in it", () => {
  const weekend = span('2027-03-26T23:00:00Z', '2027-03-28T22:00:00Z');
  expect(place([weekend])).toEqual([[4, 6, 0]]);
  expect(barsOf([weekend], monday, 'Europe/Berlin')).toMatchObject([{ from: 5, to: 6, endsHere: true }]);
  expect(barsOf([weekend], monday.add({ weeks: 1 }), 'Europe/Berlin')).toEqual([]);
});

test('entries share a lane only where their days differ', () => {
  const entries = [
    span('2027-03-23T10:00:00Z'),
    span('2027-03-24T10:00:00Z'),
    span('2027-01-01T00:00:00Z', null, true),
  ];
  expect(place(entries)).toEqual([
    [0, 6, 0],
    [1, 1, 1],
    [2, 2, 1],
  ]);
});
