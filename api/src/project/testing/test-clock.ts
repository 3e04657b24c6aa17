import { DAY, HOUR, MINUTE, SECOND } from '../../core/clock';
import type { TestClock } from './public';

const UNITS: Record<string, number | undefined> = { days: DAY, hours: HOUR, minutes: MINUTE, seconds: SECOND };

export function testClock(start: Date | string = new Date()): TestClock {
  let time = 0;
  const clock: TestClock = {
    now: () => new Date(time),
    set(to) {
      if (Number.isNaN(new Date(to).getTime())) throw new Error(`${String(to)} is not a time.`);
      time = new Date(to).getTime();
    },
    advance(by) {
      const spans = Object.entries(by).map(([unit, count]) => count * (UNITS[unit] ?? NaN));
      if (spans.length === 0 || spans.some(Number.isNaN))
        throw new Error('The clock advances by days, hours, minutes and seconds, as in advance({ hours: 2 }).');
      time += spans.reduce((sum, span) => sum + span);
    },
  };
  clock.set(start);
  return clock;
}
