import type { Content } from '../../../content';
import type { Command } from '../../../core/command';
import { Prisma, type Score, type ScorePeriod, type Tx } from '../../../core/database';
import { notFound } from '../../../core/errors';
import { labelled } from '../../../core/messages';
import type { Services } from '../../../core/services';
import type { Connection } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { lockTargetAccount } from '../../players/accounts';
import type { EntryListArgs, PeriodListArgs, ScoreBoardEntry, ScoreBoardPeriod, ScorePeriodState } from './admin-types';
import { countShown, deleteScores, isShown, uncounted } from './counts';
import { findPeriod } from './periods';
import { nameOf, ScoreBoard, seriesOf } from './score-board';
import { CHARACTER_NAME, positionIn, readStandings, tagOf } from './standings';
import { brokenRank } from './tie-break';

function stateOf(
  { finishedAt, wasCalledOff, endsAt, series }: ScorePeriod,
  now: Date,
  board?: ScoreBoard,
): ScorePeriodState {
  if (finishedAt) return wasCalledOff ? 'CALLED_OFF' : 'FINISHED';
  if (endsAt && endsAt <= now) return 'PAYING';
  return board && seriesOf(board) === series ? 'RUNNING' : 'SET_ASIDE';
}

export async function viewPeriods({ db, clock, content }: Services, ids: string[]): Promise<ScoreBoardPeriod[]> {
  const now = clock.now();
  const periods = await db.client.sql<(ScorePeriod & { playerCount: number })[]>`
    WITH ${uncounted(now)} SELECT p.*, ${countShown(Prisma.sql`p.id`)} AS "playerCount"
    FROM "ScorePeriod" p WHERE id = ANY(${ids}::text[]) ORDER BY array_position(${ids}::text[], id)`;
  return periods.map((period) => {
    const board = content.live.find(ScoreBoard, period.boardId);
    const { en, zh } = board ? nameOf(board) : { en: period.boardId, zh: period.boardId };
    const date = period.key ? ` · ${period.key}` : '';
    const title = labelled([en + date, zh + date]);
    return { ...period, title, state: stateOf(period, now, board) };
  });
}

export async function listPeriods(services: Services, args: PeriodListArgs): Promise<Connection<ScoreBoardPeriod>> {
  const { scorePeriod } = services.db.client;
  const { nodes, ...page } = await pageInDatabase<ScorePeriod, Prisma.ScorePeriodWhereInput>(args, {
    ...{ where: { boardId: args.boardId ?? undefined }, order: { startsAt: 'time', id: 'text' }, descending: true },
    find: (seek) => scorePeriod.findMany(seek),
    count: (capped) => scorePeriod.count(capped),
  });
  const ids = nodes.map(({ id }) => id);
  return { ...page, nodes: await viewPeriods(services, ids) };
}

type Ranked = Pick<ScoreBoardEntry, 'id' | 'periodId' | 'accountId' | 'rank' | 'paidRank'> & {
  name: string | null;
  score: number | bigint;
  postedAt: Date | string;
  isForfeited: boolean;
};

function entryOf(row: Ranked): ScoreBoardEntry {
  const { id, periodId, accountId, name, rank, paidRank } = row;
  const state = row.isForfeited ? 'FORFEITED' : rank === null ? 'BANNED' : paidRank === null ? 'RANKED' : 'PAID';
  const figures = { rank, paidRank, score: Number(row.score), postedAt: new Date(row.postedAt) };
  return { id, periodId, accountId, shownAs: name ?? tagOf(accountId), state, ...figures };
}

export async function viewEntries(reader: Tx, live: Content, ids: string[], now: Date): Promise<ScoreBoardEntry[]> {
  const rank = brokenRank(live.all(ScoreBoard), now);
  const rows = await reader.sql<Ranked[]>`
    WITH ${uncounted(now)} SELECT s.*, ${CHARACTER_NAME}, CASE WHEN ${isShown(now)} THEN ${rank} END AS rank
    FROM "Score" s WHERE id = ANY(${ids}::text[]) ORDER BY array_position(${ids}::text[], id)`;
  return rows.map(entryOf);
}

async function scoresOfPlayer({ db, clock, content }: Services, accountId: string, args: EntryListArgs) {
  const where = { accountId, periodId: args.periodId ?? undefined, period: { boardId: args.boardId ?? undefined } };
  const { nodes, ...page } = await pageInDatabase<Score, Prisma.ScoreWhereInput>(args, {
    ...{ where, order: { postedAt: 'time', id: 'text' }, descending: true },
    find: (seek) => db.client.score.findMany(seek),
    count: (capped) => db.client.score.count(capped),
  });
  const ids = nodes.map(({ id }) => id);
  return { ...page, nodes: await viewEntries(db.client, content.live, ids, clock.now()) };
}

async function periodAsked({ db, clock, content: { live } }: Services, { periodId, boardId }: EntryListArgs) {
  if (periodId) return periodId;
  if (!boardId) return (await db.client.scorePeriod.findFirst({ orderBy: [{ startsAt: 'desc' }, { id: 'desc' }] }))?.id;
  // A board that is only in the draft has no scores.
  const board = live.find(ScoreBoard, boardId);
  return board && (await findPeriod(db.client, live, board, clock.now())).id;
}

export async function listEntries(services: Services, args: EntryListArgs): Promise<Connection<ScoreBoardEntry>> {
  const { accountId, first, after } = args;
  if (accountId) return scoresOfPlayer(services, accountId, args);
  const periodId = (await periodAsked(services, args)) ?? '';
  const { db, content, clock } = services;
  const asked = { boards: content.live.all(ScoreBoard), periodId, first, start: positionIn(after), now: clock.now() };
  const { nodes, pageInfo, totalCount } = await readStandings(db.client, asked);
  return { nodes: nodes.map(entryOf), pageInfo, totalCount, totalCountCapped: false };
}

export async function removeScore(command: Command, id: string): Promise<ScoreBoardEntry> {
  const { tx, content, now } = command;
  const stored = await tx.score.findUnique({ where: { id }, include: { period: true } });
  if (stored) await lockTargetAccount(command, stored.accountId);
  const [entry] = await viewEntries(tx, content.live, [id], now);
  if (!stored || !entry) throw notFound('score', id);
  await deleteScores(tx, Prisma.sql`id = ${id}`);
  const { periodId, score, rank } = entry;
  command.describe({ targetType: 'ScoreBoard', targetId: stored.period.boardId, before: { periodId, score, rank } });
  return entry;
}
