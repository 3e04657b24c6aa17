import {
  fromAbsolute,
  getDayOfWeek,
  toCalendarDate,
  toCalendarDateTime,
  Time,
  type CalendarDate,
} from '@internationalized/date';
import type { Content } from '../../../content';
import { GameSettings } from './game-settings';

/** It includes its start and not its end. */
export interface Period {
  /** The date on which it starts in the game's zone, such as 2031-03-03. */
  readonly key: string;
  readonly startsAt: Date;
  readonly endsAt: Date;
}

export type PeriodKind = 'DAY' | 'WEEK';

const MONDAY_FIRST = 'en-GB';

/**
 * The game's days, and its weeks from Monday. An hour that the clocks skip counts as the one after it, and one that
 * they repeat as its first time, so each date has exactly one day.
 */
export class GameDays {
  /** Most questions are about now, and asking a zone is slow. */
  private readonly latest: Partial<Record<PeriodKind, Period>> = {};

  constructor(
    private readonly hour: number,
    private readonly zone: string,
  ) {}

  dayOf(time: Date): Period {
    return this.periodOf('DAY', time);
  }

  weekOf(time: Date): Period {
    return this.periodOf('WEEK', time);
  }

  periodOf(kind: PeriodKind, time: Date): Period {
    const known = this.latest[kind];
    if (known && known.startsAt <= time && time < known.endsAt) return known;
    const onTheWall = toCalendarDate(fromAbsolute(time.getTime(), this.zone));
    const date = time < this.startOf(onTheWall) ? onTheWall.subtract({ days: 1 }) : onTheWall;
    const first = kind === 'DAY' ? date : date.subtract({ days: getDayOfWeek(date, MONDAY_FIRST) });
    const next = first.add({ days: kind === 'DAY' ? 1 : 7 });
    return (this.latest[kind] = { key: first.toString(), startsAt: this.startOf(first), endsAt: this.startOf(next) });
  }

  private startOf(date: CalendarDate): Date {
    return toCalendarDateTime(date, new Time(this.hour)).toDate(this.zone);
  }
}

const known = new WeakMap<GameSettings, GameDays>();

export function gameDays(content: Content): GameDays {
  const settings = content.settings(GameSettings);
  const days = known.get(settings) ?? new GameDays(settings.dayStartsAtHour, settings.dayTimeZone);
  known.set(settings, days);
  return days;
}
