import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWallTime, toWallTime } from './wall-time';

test.each([
  ['UTC', '2027-03-14T02:30', 'exact', ['2027-03-14T02:30']],
  ['Asia/Shanghai', '2027-01-01T03:00', 'exact', ['2026-12-31T19:00']],
  ['Asia/Kathmandu', '2027-06-01T12:00', 'exact', ['2027-06-01T06:15']],
  ['America/New_York', '2027-03-14T01:59', 'exact', ['2027-03-14T06:59']],
  ['America/New_York', '2027-03-14T02:30', 'skipped', ['2027-03-14T06:30', '2027-03-14T07:30']],
  ['America/New_York', '2027-03-14T03:00', 'exact', ['2027-03-14T07:00']],
  ['America/New_York', '2027-11-07T01:30', 'repeated', ['2027-11-07T05:30', '2027-11-07T06:30']],
  ['Europe/Berlin', '2027-10-31T02:00', 'repeated', ['2027-10-31T00:00', '2027-10-31T01:00']],
  ['Europe/London', '2027-03-28T01:30', 'skipped', ['2027-03-28T00:30', '2027-03-28T01:30']],
  ['Australia/Lord_Howe', '2027-04-04T01:45', 'repeated', ['2027-04-03T14:45', '2027-04-03T15:15']],
])('in %s, %s is %s', (zone, text, kind, instants) => {
  expect(readWallTime(text, zone)).toEqual({ kind, instants: instants.map((instant) => `${instant}:00.000Z`) });
});

test.each(['', '2027-03-14', '0202-03-14T02:30', '2027-02-30T10:00', '2027-01-01T25:00'])('"%s" is no time', (text) => {
  expect(readWallTime(text, 'Europe/Berlin')).toEqual({ kind: 'invalid', instants: [] });
});

test('an instant is shown to the minute, and a missing one as nothing', () => {
  expect(toWallTime('2027-07-01T23:30:45.500Z', 'Europe/Berlin')).toBe('2027-07-02T01:30');
  expect(toWallTime('', 'Europe/Berlin')).toBe('');
});

test('every instant is among the readings of its own wall time', () => {
  const minutes = fc.integer({ min: Date.UTC(2000, 0) / 60_000, max: Date.UTC(2040, 0) / 60_000 });
  fc.assert(
    fc.property(minutes, fc.constantFrom(...Intl.supportedValuesOf('timeZone')), (minute, zone) => {
      const instant = new Date(minute * 60_000).toISOString();
      expect(readWallTime(toWallTime(instant, zone), zone).instants).toContain(instant);
    }),
    { seed: 5, numRuns: 200 },
  );
});
