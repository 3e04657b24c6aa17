import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../../modules/dice';
import { compare, sampleRatioP, type Sample } from './statistics';

const share = (doers: number, size: number): Sample => ({ size, doers, sum: doers, sumOfSquares: doers });
const allAt = (value: number, size: number): Sample => ({
  ...{ size, doers: size },
  ...{ sum: value * size, sumOfSquares: value ** 2 * size },
});

test('gives the known interval for 1,396 of 3,000 against 2,422 of 3,461', () => {
  const { liftLow, liftHigh, verdict } = compare(share(1396, 3000), share(2422, 3461));
  expect([liftLow?.toFixed(5), liftHigh?.toFixed(5), verdict]).toEqual(['0.40098', '0.60675', 'BETTER']);
});

test('divides α among several arms', () => {
  const [players, alpha] = [6461, 0.05 / 3];
  const [base, mean] = [1396 / 3000, 2422 / 3461];
  const error = (mean / base) * Math.sqrt((1 - base) / 1396 + (1 - mean) / 2422);
  const rho2 = (-2 * Math.log(alpha) + Math.log(1 - 2 * Math.log(alpha))) / 5000;
  const grown = players * rho2 + 1;
  const half =
    error * Math.sqrt(players) * Math.sqrt((2 * grown * Math.log(Math.sqrt(grown) / alpha)) / (players ** 2 * rho2));
  expect(compare(share(1396, 3000), share(2422, 3461), 3).liftHigh).toBeCloseTo(mean / base - 1 + half, 10);
});

test.each([
  ['no players', share(0, 0), share(0, 0), null, false, 'TOO_EARLY'],
  ['an empty arm', share(5, 10), share(0, 0), null, false, 'TOO_EARLY'],
  ['one player each', share(1, 1), share(0, 1), -1, true, 'TOO_EARLY'],
  ['few players, however unlike', share(40, 80), share(80, 80), 1, true, 'TOO_EARLY'],
  ['nobody who did it', share(0, 9000), share(0, 9000), null, false, 'TOO_EARLY'],
  ['a handful against none', share(3, 9000), share(0, 9000), -1, true, 'TOO_EARLY'],
  ['a ratio that is clear only because it is small', share(32, 500), share(12, 500), -0.625, true, 'TOO_EARLY'],
  ['many against a control of none', share(0, 500), share(90, 500), null, false, 'BETTER'],
  ['none against a control of many', share(90, 500), share(0, 500), -1, true, 'WORSE'],
  ['the same value for everyone', allAt(7, 300), allAt(7, 310), 0, true, 'UNCLEAR'],
  ['a lower value for everyone', allAt(8, 300), allAt(4, 310), -0.5, true, 'WORSE'],
])('handles %s', (_, control, arm, lift, hasInterval, verdict) => {
  const end = hasInterval ? expect.toSatisfy(Number.isFinite) : null;
  expect(compare(control, arm)).toEqual({ lift, liftLow: end, liftHigh: end, verdict });
});

test('finds how likely the sizes of any number of arms are', () => {
  expect([[], [0, 0], [50, 50], [7, 7, 7]].map(sampleRatioP)).toEqual([1, 1, 1, 1]);
  expect(sampleRatioP([60, 40])).toBeCloseTo(0.0455003, 6);
  expect(sampleRatioP([110, 100, 90])).toBeCloseTo(Math.exp(-1), 10);
  expect(sampleRatioP([120, 100, 100, 80])).toBeCloseTo(0.0460117, 6);
  expect(sampleRatioP([101, 100, 100, 100, 99])).toBeCloseTo(Math.exp(-0.01) * 1.01, 10);
  expect(sampleRatioP([5200, 4800])).toBeCloseTo(0.00006334, 8);
  expect([sampleRatioP([900, 0]), sampleRatioP([600_000, 400_000])]).toEqual([expect.closeTo(0, 10), 0]);
});

describe('looked at 100 times', () => {
  const RUNS = 400;
  type Draw = (lot: number) => number;
  const chance = (odds: number) => (lot: number) => (lot < odds ? 1 : 0);
  /** A fifth of the players spend, and a few of them a great deal. */
  const spending: Draw = (lot) => (lot < 0.2 ? Math.round(10 / Math.sqrt(lot * 5 + 1e-4)) : 0);
  /** One player in 2,000 spends more than all the others together. */
  const whales: Draw = (lot) => (lot < 0.0005 ? 50_000 : lot < 0.3 ? 10 : 0);
  const longTail: Draw = (lot) => (lot < 0.3 ? Math.round(10 / (lot / 0.3 + 1e-9) ** 0.9) : 0);

  /** The share of the runs in which some look gave some arm one of these verdicts. */
  function rateOf(verdicts: string[], draws: Draw[]): number {
    const dice = seededDice(22);
    let found = 0;
    for (let run = 0; run < RUNS; run++) {
      const samples = draws.map(() => share(0, 0));
      const [control, ...arms] = samples;
      for (let look = 0; look < 100; look++) {
        for (let player = 0; player < 50 * draws.length; player++) {
          const arm = Math.floor(dice.next() * draws.length);
          const [sample, value] = [samples[arm], draws[arm](dice.next())];
          sample.size++;
          sample.doers += Math.sign(value);
          sample.sum += value;
          sample.sumOfSquares += value ** 2;
        }
        if (!arms.some((arm) => verdicts.includes(compare(control, arm, arms.length).verdict))) continue;
        found++;
        break;
      }
    }
    return found / RUNS;
  }

  test.each([
    ['a common deed', [chance(0.4), chance(0.4)]],
    ['a rare deed', [chance(0.02), chance(0.02)]],
    ['skewed amounts', [spending, spending]],
    ['a few who outspend the rest', [whales, whales]],
    ['a long tail', [longTail, longTail]],
    ['four arms', Array<Draw>(4).fill(chance(0.1))],
  ])('equal arms get a verdict in at most 1 run of 20: %s', (_, draws) => {
    expect(rateOf(['BETTER', 'WORSE'], draws)).toBeLessThanOrEqual(0.05);
  });

  test('a real lift is found', () => {
    expect(rateOf(['BETTER'], [chance(0.2), chance(0.25)])).toBeGreaterThan(0.95);
    expect(rateOf(['WORSE'], [chance(0.2), chance(0.25)])).toBe(0);
    expect(rateOf(['WORSE'], [spending, (lot) => spending(lot) / 2])).toBeGreaterThan(0.95);
  });
});
