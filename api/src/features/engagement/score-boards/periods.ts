import type { Content } from '../../../content';
import { addTime, DAY } from '../../../core/clock';
import { sha256 } from '../../../core/crypto';
import { Prisma, type ScorePeriod, type Tx } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { gameDays, type Period } from '../../shared/settings';
import { seriesOf, type ScoreBoard } from './score-board';

/** A period, which is stored only once it has a score. */
export type BoardPeriod = Pick<ScorePeriod, 'id' | 'boardId' | 'series' | 'key' | 'startsAt' | 'endsAt'>;
type Stored = BoardPeriod & Pick<ScorePeriod, 'closedAt'>;

/** Posts share it and a close takes it alone, so a score at the turn is in the period before it is paid, or in the next. */
export const CLOSING_LOCK = Prisma.sql`hashtext('closing score boards')`;

/** The newest first. Two, since another process may have seen the turn before this one. */
export const latestPeriods = (series: string | Prisma.Sql): Prisma.Sql =>
  Prisma.sql`SELECT * FROM "ScorePeriod" WHERE series = ${series} ORDER BY key DESC LIMIT 2`;

/** Processes that add the same period at once give it the same id. */
export function boardPeriod(board: ScoreBoard, times: Period | Pick<BoardPeriod, 'key' | 'startsAt' | 'endsAt'>) {
  const series = seriesOf(board);
  return { id: sha256(`${series} ${times.key}`).slice(0, 20), boardId: board.id, series, ...times };
}

/** A stored period keeps its end when the game's day is moved. `live` sets the days, for testers too. */
export function currentPeriod(live: Content, board: ScoreBoard, latest: Stored[], now: Date): BoardPeriod {
  const running = latest.findLast(({ closedAt, endsAt }) => !closedAt && (!endsAt || endsAt > now));
  if (running) return running;
  if (board.period === 'EVER') return boardPeriod(board, { key: null, startsAt: now, endsAt: null });

  const [days, last] = [gameDays(live), latest[0]];
  const notBefore = (time: Date) => (last?.endsAt && last.endsAt > time ? last.endsAt : time);
  let next = days.periodOf(board.period, notBefore(now));
  // A day that was moved would repeat a date or leave a few hours, which would pay as much as a whole period.
  const isLeftOver = ({ key, endsAt }: Period) =>
    key <= (last?.key ?? '') || (!!last?.endsAt && endsAt < addTime(last.endsAt, DAY / 2));
  while (isLeftOver(next)) next = days.periodOf(board.period, next.endsAt);
  const startsAt = next.startsAt > now ? (last?.endsAt ?? now) : notBefore(next.startsAt);
  return boardPeriod(board, { ...next, startsAt });
}

export async function findPeriod(reader: Tx, live: Content, board: ScoreBoard, now: Date, previous = false) {
  const latest = await reader.sql<Stored[]>`${latestPeriods(seriesOf(board))}`;
  const current = currentPeriod(live, board, latest, now);
  if (!previous) return current;
  if (board.period === 'EVER') throw invalidField('previous', say('boardHasNoPrevious'));
  const before = gameDays(live).periodOf(board.period, addTime(current.startsAt, -1));
  const isLast = ({ endsAt }: Stored) => endsAt !== null && endsAt > before.startsAt && endsAt <= current.startsAt;
  // It had no score. After a move of the day, its date may be that of a period which has.
  return latest.find(isLast) ?? boardPeriod(board, { key: null, startsAt: before.startsAt, endsAt: current.startsAt });
}
