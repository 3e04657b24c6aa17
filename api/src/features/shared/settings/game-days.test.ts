import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HOUR } from '../../../core/clock';
import { GameDays } from './game-days';

const around = (hour, zone, time, kind = 'DAY') => {
  const { key, startsAt, endsAt } = new GameDays(hour, zone).periodOf(kind, new Date(time));
  return [key, startsAt.toISOString().slice(0, 16), (endsAt - startsAt) / HOUR];
};

it.each([
  [0, 'UTC', '2031-03-02T23:59:59.999Z', ['2031-03-02', '2031-03-02T00:00', 24]],
  [5, 'Asia/Shanghai', '2031-03-02T20:59:59Z', ['2031-03-02', '2031-03-01T21:00', 24]],
  [5, 'Asia/Shanghai', '2031-03-02T21:00:00Z', ['2031-03-03', '2031-03-02T21:00', 24]],
  [0, 'Asia/Kathmandu', '2031-03-02T18:15:00Z', ['2031-03-03', '2031-03-02T18:15', 24]],
  // On 9 March, New York skips from 02:00 to 03:00.
  [4, 'America/New_York', '2031-03-09T07:59:00Z', ['2031-03-08', '2031-03-08T09:00', 23]],
  [2, 'America/New_York', '2031-03-09T07:00:00Z', ['2031-03-09', '2031-03-09T07:00', 23]],
  // On 2 November it has 01:00 twice.
  [1, 'America/New_York', '2031-11-02T05:30:00Z', ['2031-11-02', '2031-11-02T05:00', 25]],
  [1, 'America/New_York', '2031-11-02T06:00:00Z', ['2031-11-02', '2031-11-02T05:00', 25]],
])('turns the day at %i in %s, around %s', (hour, zone, time, expected) => {
  expect(around(hour, zone, time)).toEqual(expected);
});

it('keeps the early hours of Monday in the week before', () => {
  expect(around(4, 'America/New_York', '2031-03-10T07:59:00Z', 'WEEK')).toEqual([
    '2031-03-03',
    '2031-03-03T09:00',
    167,
  ]);
});

it('has every moment in one period, which the next follows without a gap', () => {
  const times = fc.date({ min: new Date('2026-01-01'), max: new Date('2036-01-01'), noInvalidDate: true });
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  fc.assert(
    fc.property(fc.nat(23), zones, fc.constantFrom('DAY', 'WEEK'), times, (hour, zone, kind, time) => {
      const periodOf = (moment) => new GameDays(hour, zone).periodOf(kind, moment);
      const period = periodOf(time);
      expect(period.startsAt <= time && time < period.endsAt).toBe(true);
      expect(periodOf(new Date(period.endsAt - 1))).toEqual(period);
      expect(periodOf(period.endsAt).startsAt).toEqual(period.endsAt);
    }),
    { seed: 24, numRuns: 200 },
  );
});
