import { SYSTEM } from '../../../core/actor';
import { workThrough, type Chore } from '../../../core/background';
import { SECOND } from '../../../core/clock';
import { runCommand, type Command } from '../../../core/command';
import type { ScorePeriod } from '../../../core/database';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { sendNotice } from '../../messages/mail';
import { AT_ONCE, FOR_GOOD, isShown, SCORES_PER_STEP } from './counts';
import { CLOSING_LOCK } from './periods';
import { lastPaidRank, nameOf, ScoreBoard, seriesOf } from './score-board';
import { scoresAfter, type Position } from './standings';

interface Winner {
  id: string;
  accountId: string;
  rank: number;
}

/** The last score that paying has passed. */
interface Progress extends Position {
  /** How many it has paid, and the merit and rank of the last of them. */
  places: number;
  paidMerit: number | null;
  rank: number;
}

/** As it was published just before the end, however late the paying is. A publish at the turn is for the next period. */
async function boardAtEnd({ tx, content, now }: Command, { boardId, series, endsAt }: ScorePeriod) {
  const { _max: last } = await tx.release.aggregate({
    where: { kind: { not: 'TEST' }, publishedAt: { lt: endsAt ?? now } },
    _max: { version: true },
  });
  const board = (await content.releaseAt(tx, last.version ?? 0)).find(ScoreBoard, boardId);
  return board && seriesOf(board) === series ? board : undefined;
}

/** One mail for each line of the rewards. */
async function mailWinners(command: Command, board: ScoreBoard, date: string | null, winners: Winner[]) {
  const period = say(board.period === 'DAY' ? 'scoreDay' : 'scoreWeek', { date });
  for (const [index, { upToRank: to, reward }] of board.rewards.entries()) {
    const from = (board.rewards[index - 1]?.upToRank ?? 0) + 1;
    const ranks = from === to ? say('oneRank', { rank: to }) : say('someRanks', { from, to });
    const title = say('rankRewardTitle', { board: nameOf(board), ranks });
    const body = say('rankRewardBody', { ranks, period });
    await sendNotice(command, {
      ...{ channel: 'REWARD', reward, title: [title.en, title.zh], body: [body.en, body.zh] },
      accountIds: winners.filter(({ rank }) => rank >= from && rank <= to).map(({ accountId }) => accountId),
    });
  }
}

/** Goes on down the ranks. Each score is passed once, so a ban or a removal meanwhile cannot pay anyone twice. */
async function nextWinners({ tx, now }: Command, period: ScorePeriod, board: ScoreBoard | undefined, size: number) {
  const lastRank = board ? lastPaidRank(board) : 0;
  const start = period.progress as Progress | null;
  const scores = await tx.sql<(Position & { id: string; accountId: string; isShown: boolean })[]>`
    SELECT id, "accountId", merit::float8, sequence::float8, ${isShown(now)} AS "isShown"
    FROM ${scoresAfter(period.id, start)} LIMIT ${size} FOR NO KEY UPDATE`;
  let { places, paidMerit, rank } = start ?? { places: 0, paidMerit: null, rank: 0 };
  const [winners, forfeited]: [Winner[], string[]] = [[], []];
  for (const score of scores) {
    const own = board?.ties === 'SHARED' && score.merit === paidMerit ? rank : places + 1;
    if (own > lastRank) return { winners, forfeited };
    if (!score.isShown) forfeited.push(score.id);
    else {
      [places, paidMerit, rank] = [places + 1, score.merit, own];
      winners.push({ id: score.id, accountId: score.accountId, rank });
    }
  }
  const last = scores[size - 1];
  const progress = last && { merit: last.merit, sequence: last.sequence, places, paidMerit, rank };
  return { winners, forfeited, progress };
}

/** Mail and progress commit together, so a crash repeats and skips nobody. Says whether this process should go on. */
async function paySome(command: Command, id: string, size: number): Promise<boolean> {
  const { tx, now } = command;
  const [period] = await tx.sql<ScorePeriod[]>`
    SELECT * FROM "ScorePeriod" WHERE id = ${id} AND "finishedAt" IS NULL FOR NO KEY UPDATE SKIP LOCKED`;
  if (!period) return false;
  const board = await boardAtEnd(command, period);
  const { winners, forfeited, progress } = await nextWinners(command, period, board, size);
  if (board) await mailWinners(command, board, period.key, winners);

  await tx.exec`
    UPDATE "Score" s SET "paidRank" = winner.rank
    FROM jsonb_to_recordset(${JSON.stringify(winners)}::jsonb) AS winner(id text, rank int) WHERE s.id = winner.id`;
  await tx.exec`
    UPDATE "Score" SET "isForfeited" = true, "hiddenUntil" = ${FOR_GOOD}, "dueAt" = ${AT_ONCE}
    WHERE id = ANY(${forfeited}::text[])`;
  await tx.scorePeriod.update({
    where: { id },
    data: {
      progress,
      paidCount: { increment: winners.length },
      wasCalledOff: !board,
      finishedAt: progress ? null : now,
    },
  });
  return progress !== undefined;
}

async function closeAndPay(services: Services, { id, closedAt }: ScorePeriod, stopping: AbortSignal): Promise<void> {
  const { db, clock } = services;
  if (!closedAt) {
    await db.transaction(async (tx) => {
      await tx.exec`SELECT pg_advisory_xact_lock(${CLOSING_LOCK})`;
      await tx.exec`UPDATE "ScorePeriod" SET "closedAt" = ${clock.now()} WHERE id = ${id} AND "closedAt" IS NULL`;
    });
  }
  const invocation = { action: 'payScorePeriod', actor: SYSTEM, audited: false };
  const step = (command: Command) => paySome(command, id, SCORES_PER_STEP[db.kind]);
  while (!stopping.aborted && (await runCommand(services, invocation, step)));
}

async function payEndedPeriods(services: Services, stopping: AbortSignal): Promise<void> {
  const ended = await services.db.client.sql<ScorePeriod[]>`
    SELECT * FROM "ScorePeriod" WHERE "finishedAt" IS NULL AND "endsAt" <= ${services.clock.now()} ORDER BY "endsAt"`;
  await workThrough(ended, stopping, (period) => closeAndPay(services, period, stopping));
}

export const payingPeriods: Chore = {
  name: 'score board rewards',
  every: 2 * SECOND,
  run: payEndedPeriods,
  outgoing: {
    label: ['Score board rewards', '积分榜奖励'],
    countWaiting: (reader) => reader.scorePeriod.count({ where: { finishedAt: null, endsAt: { not: null } } }),
  },
};
