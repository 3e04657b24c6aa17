import type { Content } from '../../../content';
import type { Command, Plan } from '../../../core/command';
import {
  defineRead,
  defineWrite,
  insertStatement,
  Prisma,
  recordsetOf,
  statementsOf,
  type ScorePeriod,
  type Tx,
} from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Holder } from '../../players/characters';
import { HIGHEST_SCORE } from '../../shared/ranking';
import { AT_ONCE, FOR_GOOD, isShown, rankOf, uncounted } from './counts';
import { CLOSING_LOCK, currentPeriod, latestPeriods, type BoardPeriod } from './periods';
import { acceptsScore, ScoreBoard, seriesOf } from './score-board';
import { brokenRank } from './tie-break';

/** A period with one player's score in it. */
type Held = BoardPeriod & Pick<ScorePeriod, 'closedAt'> & { score: number | null };

export const scoreId = (periodId: string, accountId: string): string => `${periodId}.${accountId}`;

const heldScores = defineRead(async (reader, keys: readonly { series: string; accountId: string }[]) => {
  const [, rows] = await Promise.all([
    reader.exec`SELECT pg_advisory_xact_lock_shared(${CLOSING_LOCK})`,
    reader.sql<(Held & { place: number })[]>`
      SELECT p.*, asked.place::int, (SELECT score::float8 FROM "Score" WHERE id = p.id || '.' || asked.account) AS score
      FROM unnest(${keys.map(({ series }) => series)}::text[], ${keys.map(({ accountId }) => accountId)}::text[])
        WITH ORDINALITY AS asked(series, account, place), LATERAL (${latestPeriods(Prisma.sql`asked.series`)}) p
      ORDER BY p.key DESC`,
  ]);
  return keys.map((_key, index): Held[] => rows.filter(({ place }) => place === index + 1));
});

/** In one order, so that two batches which add the same periods cannot deadlock. */
const newPeriod = defineWrite<BoardPeriod>(
  (rows) => {
    const sorted = rows.toSorted((a, b) => a.id.localeCompare(b.id));
    return Prisma.sql`${insertStatement('ScorePeriod', sorted)} ON CONFLICT DO NOTHING`;
  },
  ({ id }) => id,
);

const newScore = defineWrite<ReturnType<typeof scoreRow>>(
  (rows) => Prisma.sql`
    INSERT INTO "Score" (id, "periodId", "accountId", score, merit, "postedAt", "dueAt", "hiddenUntil")
    SELECT id, "periodId", "accountId", score, merit, "postedAt", ${AT_ONCE}, (
      SELECT coalesce("bannedUntil", ${FOR_GOOD}) FROM "Account" WHERE id = given."accountId" AND "bannedAt" IS NOT NULL)
    FROM ${recordsetOf('Score', rows)} given
    ON CONFLICT (id) DO UPDATE SET score = EXCLUDED.score, merit = EXCLUDED.merit, sequence = EXCLUDED.sequence,
      "postedAt" = EXCLUDED."postedAt", "dueAt" = EXCLUDED."dueAt"`,
  ({ id }) => id,
);

const meritOf = ({ lowerIsBetter }: ScoreBoard, score: number) => (lowerIsBetter ? HIGHEST_SCORE - score : score);

function scoreRow(board: ScoreBoard, periodId: string, accountId: string, score: number, postedAt: Date) {
  return { id: scoreId(periodId, accountId), periodId, accountId, score, merit: meritOf(board, score), postedAt };
}

function kept(board: ScoreBoard, held: number | null, posted: number): number {
  if (held === null || board.keeps === 'LATEST') return posted;
  if (board.keeps === 'SUM') return held + posted;
  return meritOf(board, posted) > meritOf(board, held) ? posted : held;
}

export function planScore(release: Content, accountId: string, boardId: string): Plan {
  const board = release.find(ScoreBoard, boardId);
  return { accountId, reads: board ? [heldScores({ series: seriesOf(board), accountId })] : [] };
}

async function currentScore({ read, content, now }: Command, board: ScoreBoard, accountId: string) {
  const latest = await read(heldScores({ series: seriesOf(board), accountId }));
  const period = currentPeriod(content.live, board, latest, now);
  return { latest, period, held: latest.find(({ id }) => id === period.id) };
}

/** Gives the player's score in the current period afterwards. */
export async function postScore({ command, accountId }: Holder, boardId: string, posted: number) {
  const board = command.release.get(ScoreBoard, boardId);
  if (!acceptsScore(board, posted)) throw invalidField('score', say('scoreOutOfRange'));
  const { latest, period, held } = await currentScore(command, board, accountId);
  const score = kept(board, held?.score ?? null, posted);
  if (score > HIGHEST_SCORE) throw invalidField('score', say('scoreSumTooLarge'));
  if (score === held?.score) return { score, changed: false };

  if (held) held.score = score;
  else {
    latest.unshift({ ...period, closedAt: null, score });
    command.write(newPeriod(period));
  }
  command.write(newScore(scoreRow(board, period.id, accountId, score, command.now)));
  return { score, changed: true };
}

type Contender = { board: ScoreBoard; periodId: string; id: string; merit: number; now: Date };

/** The player's stored score is left out, since the command may have changed it. A changed one is the last of its tie. */
async function rankOfContender(reader: Tx, { board, periodId, id, merit, now }: Contender): Promise<number> {
  const shared = Prisma.sql`${rankOf(periodId, Prisma.sql`s.merit`)}
    - (SELECT count(*)::int FROM "Score" WHERE id = ${id} AND merit > s.merit AND ${isShown(now)})`;
  const [row] = await reader.sql<{ rank: number }[]>`
    WITH ${uncounted(now)} SELECT ${brokenRank([board], now, shared)} AS rank FROM (
      SELECT ${periodId}::text AS "periodId", ${merit}::bigint AS merit, coalesce(
        (SELECT sequence FROM "Score" WHERE id = ${id} AND merit = ${merit}::bigint), ${Number.MAX_SAFE_INTEGER}::bigint) AS sequence) s`;
  return row?.rank ?? 1;
}

const rankAmongOthers = defineRead((reader, keys: readonly Contender[]) =>
  Promise.all(keys.map((key) => rankOfContender(reader, key))),
);

/** In the current period, with what the command has posted so far. */
export async function standingOf({ command, accountId }: Holder, boardId: string) {
  const board = command.release.get(ScoreBoard, boardId);
  const { period, held } = await currentScore(command, board, accountId);
  if (held?.score == null) return null;
  const { score } = held;
  const { id, periodId, merit } = scoreRow(board, period.id, accountId, score, command.now);
  return { score, rank: await command.read(rankAmongOthers({ board, id, periodId, merit, now: command.now })) };
}

export interface PastPost {
  release: Content;
  board: ScoreBoard;
  accountId: string;
  score: number;
  at: Date;
}

/** For the demo: stores these posts in bulk, on boards that have none yet. */
export async function storePastScores(tx: Tx, posts: PastPost[]): Promise<void> {
  const scores = new Map<string, ReturnType<typeof scoreRow>>();
  const writes = posts.flatMap(({ release, board, accountId, score: posted, at }) => {
    const period = currentPeriod(release, board, [], at);
    const score = kept(board, scores.get(scoreId(period.id, accountId))?.score ?? null, posted);
    const row = scoreRow(board, period.id, accountId, score, at);
    scores.set(row.id, row);
    return [newPeriod(period), newScore(row)];
  });
  for (const statement of statementsOf(writes)) await tx.exec(statement);
}
