import { expect, it } from 'vitest';
import { placeIn } from './line-up';
import { windowAt } from './windows';

// From Friday 18:00 until Monday 00:00 in New York, whose clocks go forward on Sunday 9 March.
const weekend = {
  startsAt: new Date('2031-02-28T23:00Z'),
  endsAt: new Date('2031-03-03T05:00Z'),
  repeatsWeekly: true,
  repeatsUntil: new Date('2031-03-22T12:00Z'),
  timeZone: 'America/New_York',
};

it.each([
  ['2031-01-01T00:00Z', ['02-28T23', '03-03T05']],
  ['2031-03-03T04:59:59.999Z', ['02-28T23', '03-03T05']],
  ['2031-03-03T05:00Z', ['03-07T23', '03-10T04']],
  ['2031-03-10T04:00Z', ['03-14T22', '03-17T04']],
  ['2031-03-22T11:59Z', ['03-21T22', '03-22T12']],
  ['2031-03-22T12:00Z', undefined],
])('finds the weekly window for %s', (time, expected) => {
  const window = windowAt(weekend, new Date(time));
  expect(window && [window.startsAt, window.endsAt].map((date) => date.toISOString().slice(5, 13))).toEqual(expected);
});

const ids = Array.from({ length: 20_000 }, (_, at) => `player-${at}`);
const armsOf = (salt, percent, metric = null) => {
  const campaign = { salt, percent, metric, segmentId: null, exceptSegmentId: null };
  return ids.map((id) => placeIn({ campaign, arms: metric ? [{}, {}] : [{}] }, id, new Map()).arm);
};
const share = (arms, isCounted) => arms.filter(isCounted).length / arms.length;

it('reaches its percentage, apart from other campaigns, and keeps everyone in their arm when it widens', () => {
  const [few, more, other] = [armsOf('a', 10, 'PURCHASED'), armsOf('a', 60, 'PURCHASED'), armsOf('b', 10)];
  expect(share(few, (arm) => arm !== undefined)).toBeCloseTo(0.1, 2);
  for (const arm of [0, 1, 2]) expect(share(more, (each) => each === arm)).toBeCloseTo(0.2, 2);
  expect(few.every((arm, at) => arm === undefined || arm === more[at])).toBe(true);
  expect(share(few, (arm, at) => arm !== undefined && other[at] === 1)).toBeCloseTo(0.01, 2);
});

it('assigns the arms that stored experiments were run with', () => {
  expect(armsOf('a', 100, 'PURCHASED').slice(0, 12).join('')).toBe('110020221102');
});
