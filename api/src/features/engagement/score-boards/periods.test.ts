import { beforeAll, beforeEach, expect, test } from 'vitest';
import { onPostgres, OWNER, useServer } from '../../../../test/harness';
import { editor } from '../../../../test/helpers/content';
import { newGuest } from '../../../../test/helpers/player';
import { addCrowd, mailedCoins, newBoard, prizes } from '../../../../test/helpers/scores';
import { eventually } from '../../../../test/support/wait';
import { DAY, HOUR, SECOND } from '../../../core/clock';

const server = useServer({ env: { MODULES: 'none', RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
const chores = (process = server) => process.app.services.housekeeping.runAll();
const staff = (call: string) => server.owner.query(`mutation { ${call} { id } }`);
const daily = (scores, lines = { 1: 50, 3: 20 }) => newBoard(server, { period: 'DAY', rewards: prizes(lines) }, scores);
const paid = ({ players }) => Promise.all(players.map((player) => mailedCoins(server, player)));
const untilMidnight = () => DAY - (server.clock.now().getTime() % DAY);

async function pass(time: number) {
  server.clock.advance(time);
  server.owner = await server.signIn(OWNER.username, OWNER.password);
}

async function statesOf({ boardId }) {
  const list = await server.owner.query(`{ scoreBoardPeriods(boardId: "${boardId}") { nodes { state paidCount } } }`);
  return list.scoreBoardPeriods.nodes.map(({ state, paidCount }) => `${state} ${paidCount}`);
}

beforeAll(() => editor(server.owner).create('currency', { id: 'coins', name: 'Coins' }));
beforeEach(() => pass(untilMidnight() + HOUR));

test('the end of a week mails each rank its reward once, with ties paid alike', async () => {
  const board = await newBoard(server, { ties: 'SHARED', rewards: prizes({ 1: 50, 3: 20, 4: 5 }) }, [9, 7, 5, 5, 1]);
  const { startsAt, endsAt } = await board.read();
  expect([new Date(startsAt).getUTCDay(), Date.parse(endsAt) - Date.parse(startsAt)]).toEqual([1, 7 * DAY]);
  server.clock.set(new Date(Date.parse(endsAt) - 1));
  await chores();
  await board.post(board.players[1], 10);
  server.clock.advance(1);
  await board.post(board.players[4], 99);
  for (const round of [1, 2]) {
    await chores();
    expect(await paid(board), `round ${round}`).toEqual([[20], [50], [20], [20], []]);
  }
  expect(await board.read()).toMatchObject({ startsAt: endsAt, totalCount: 1, mine: null });
  expect(await board.read({ previous: true })).toMatchObject({ startsAt, endsAt, totalCount: 5, mine: { rank: 2 } });

  const { claimAllMail } = await board.players[0].query('mutation { claimAllMail { claimed { title } } }');
  expect(claimAllMail.claimed).toEqual([{ title: 'Races: ranks 2 to 3' }]);
  expect((await server.db.wallet.findFirst({ where: { accountId: board.players[0].id } })).balance).toBe(20n);
});

test('a large tie pays no more than the rewards name, to whoever was first, and shows them those ranks', async () => {
  const board = await daily([9, 5, 5, 1, 5, 5, 5, 2]);
  await board.post(board.players[3], 5);
  await staff(`banPlayer(accountId: "${board.players[1].id}", reason: "Cheating")`);
  const players = [0, 2, 4, 5, 6, 3, 7].map((index) => board.players[index]);
  const expected = [1, 2, 3, 4, 4, 4, 7];
  const ranksIn = (nodes) => nodes.map(({ rank }) => rank);
  async function expectRanks(previous) {
    for (const first of [1, 2, 50]) {
      const pages = [await board.read({ previous, first })];
      while (pages.at(-1).pageInfo.hasNextPage)
        pages.push(await board.read({ previous, first, after: pages.at(-1).pageInfo.endCursor }));
      expect(ranksIn(pages.flatMap(({ nodes }) => nodes))).toEqual(expected);
    }
    const own = await Promise.all(players.map((player) => board.read({ previous }, player)));
    expect(ranksIn(own.map(({ mine }) => mine))).toEqual(expected);
  }
  await expectRanks(false);
  await pass(DAY);
  await chores();
  expect(await paid({ players })).toEqual([[50], [20], [20], [], [], [], []]);
  await board.change({ rewards: prizes({ 5: 1 }) });
  await expectRanks(true);
  const seen = await server.owner.query(
    `{ scoreBoardEntries(accountId: "${players[2].id}") { nodes { rank paidRank } } }`,
  );
  expect(seen.scoreBoardEntries.nodes).toEqual([{ rank: 3, paidRank: 3 }]);
});

test('after downtime, every period is paid by the rewards that stood at its end', async () => {
  const board = await daily([1]);
  await board.change({ rewards: prizes({ 1: 60 }) });
  await pass(untilMidnight());
  await board.change({ rewards: prizes({ 1: 70 }) });
  await board.post(board.players[0], 1);
  await pass(2 * DAY);
  expect(await board.read({ previous: true })).toMatchObject({ totalCount: 0, nodes: [] });
  await editor(server.owner).remove('scoreBoard', board.boardId);
  await editor(server.owner).publish();
  await chores();
  expect(await paid(board)).toEqual([[60, 70]]);
});

test('a board that is deleted or has another rule pays nothing, unless it is back by the end', async () => {
  const [deleted, changed, restored] = [await daily([1]), await daily([1, 2]), await daily([1])];
  const version = await changed.change({ lowerIsBetter: true });
  expect(await changed.ranks()).toEqual([]);
  await changed.post(changed.players[0], 5);
  const content = editor(server.owner);
  await content.remove('scoreBoard', restored.boardId);
  await content.publish();
  expect(await statesOf(restored)).toEqual(['SET_ASIDE 0']);
  await content.rollback(version);
  await content.remove('scoreBoard', deleted.boardId);
  await content.publish();
  await pass(DAY);
  await chores();
  expect([await paid(deleted), await paid(changed), await paid(restored)]).toEqual([[[]], [[50], []], [[50]]]);
  expect((await statesOf(changed)).sort()).toEqual(['CALLED_OFF 0', 'FINISHED 1']);
});

test('whoever is banned at the end is not paid and stays out, and one whose ban is over is paid', async () => {
  const board = await daily([1, 9, 8, 2, 3]);
  const ban = (index, hours) => {
    const until = new Date(server.clock.now().getTime() + hours * HOUR).toISOString();
    return staff(`banPlayer(accountId: "${board.players[index].id}", reason: "Cheating", until: "${until}")`);
  };
  await Promise.all([ban(1, 30), ban(2, 2)]);
  await pass(DAY);
  await chores();
  await pass(7 * HOUR);
  await chores();
  expect(await paid(board)).toEqual([[], [], [50], [20], [20]]);
  expect((await board.read({ previous: true })).nodes.map(({ score }) => score)).toEqual([8, 3, 2, 1]);
});

test('moving the turn of the day keeps the running period, and makes no short one that pays again', async () => {
  const board = await daily([1]);
  const { endsAt } = await board.read();
  const content = editor(server.owner);
  await content.settings({ dayStartsAtHour: 5 });
  await content.publish();
  expect(await board.read()).toMatchObject({ endsAt, totalCount: 1 });
  await pass(DAY);
  await board.post(board.players[0], 2);
  const next = { startsAt: endsAt, endsAt: new Date(Date.parse(endsAt) + 29 * HOUR).toISOString(), mine: { score: 2 } };
  expect(await board.read()).toMatchObject(next);
  await pass(6 * HOUR);
  expect(await board.read()).toMatchObject(next);
  expect(await board.read({ previous: true })).toMatchObject({ endsAt, mine: { score: 1 } });
  await content.settings({ dayStartsAtHour: 0 });
  await content.publish();
});

test('an earlier turn of the day makes no short period either, and no period its own previous one', async () => {
  const content = editor(server.owner);
  await content.settings({ dayStartsAtHour: 23 });
  const board = await daily([1]);
  const { endsAt } = await board.read();
  await content.settings({ dayStartsAtHour: 0 });
  await content.publish();
  expect(await board.read({ previous: true })).toMatchObject({ totalCount: 0 });
  server.clock.set(new Date(endsAt));
  expect(Date.parse((await board.read()).endsAt) - Date.parse(endsAt)).toBe(25 * HOUR);
});

test('ranks and ties carry over from one step of paying to the next, in any process', async () => {
  const board = await daily([0], { 1: 50, 1500: 20, 2101: 5 });
  await board.change({ ties: 'SHARED' });
  await addCrowd(server, board.boardId, 2400, '1000 - (n - 1) / 7');
  await pass(DAY);
  await Promise.all([chores(), chores(onPostgres ? await server.sibling() : server)]);
  const counts = await server.db.$queryRaw`
    SELECT (reward #>> '{currencies,0,amount}')::int AS coins, count(*)::int AS mails, count(DISTINCT "accountId")::int AS players
    FROM "MailReceipt" JOIN "Mail" ON id = "mailId" WHERE "accountId" LIKE ${board.boardId + '%'} GROUP BY 1 ORDER BY 1 DESC`;
  expect(counts.map(Object.values)).toEqual([
    [50, 7, 7],
    [20, 1498, 1498],
    [5, 602, 602],
  ]);
});

test.runIf(onPostgres)('a close waits for a score that was posted in time and has yet to commit', async () => {
  const board = await daily([5, 1]);
  const waiting = () => server.db.$executeRaw`
    SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  const under = [];
  await server.app.services.db.transaction(async (tx) => {
    await tx.exec`SELECT FROM "Score" WHERE "accountId" = ${board.players[1].id} FOR UPDATE`;
    under.push(board.post(board.players[1], 9));
    await eventually(async () => expect(await waiting()).toBe(1));
    server.clock.advance(DAY);
    under.push(chores());
    await eventually(async () => expect(await waiting()).toBe(2));
    expect(await server.db.scorePeriod.count({ where: { boardId: board.boardId, closedAt: null } })).toBe(1);
  });
  await Promise.all(under);
  expect(await paid(board)).toEqual([[20], [50]]);

  // As a process whose clock is a little behind sees it.
  server.clock.advance(-HOUR - SECOND);
  await board.post(board.players[0], 99);
  expect(await board.ranks()).toEqual([[1, 99]]);
  expect((await board.read({ previous: true })).mine.score).toBe(5);
  server.clock.advance(HOUR);
});

test('scores are exported and erased with the player, and the ranks close up', async () => {
  const board = await newBoard(server, { period: 'EVER' }, [1, 9]);
  const { id } = board.players[1];
  const { exportPlayerData } = await server.owner.query(`mutation { exportPlayerData(accountId: "${id}") }`);
  expect(exportPlayerData.scores).toMatchObject([{ boardId: board.boardId, score: 9 }]);
  await chores();
  await staff(`scheduleErasure(accountId: "${id}", reason: "Asked")`);
  await pass(31 * DAY);
  await chores();
  expect(await board.ranks({}, await newGuest(server))).toEqual([[1, 1]]);
  expect(await server.db.score.count({ where: { accountId: id } })).toBe(0);
});

test('old periods and the scores of a deleted board go after 35 days, with their counts', async () => {
  const [ended, deleted, kept] = [
    await daily([1]),
    await newBoard(server, { period: 'EVER' }, [1]),
    await newBoard(server, { period: 'EVER' }, [1]),
  ];
  const where = { boardId: { in: [ended, deleted, kept].map(({ boardId }) => boardId) } };
  const ids = (await server.db.scorePeriod.findMany({ where })).map(({ id }) => id);
  await editor(server.owner).remove('scoreBoard', deleted.boardId);
  await editor(server.owner).publish();
  const left = [];
  for (const days of [1, 34, 2]) {
    await pass(days * DAY);
    await chores();
    left.push(await server.db.score.count({ where: { periodId: { in: ids } } }));
  }
  expect(left).toEqual([3, 3, 1]);
  expect(await server.db.scorePeriod.findMany({ where })).toMatchObject([{ boardId: kept.boardId }]);
  expect(await server.db.standingCount.count({ where: { board: { in: ids }, depth: 0 } })).toBe(1);
});

test('after a restore, rewards wait for an owner', async () => {
  const { players } = await daily([1]);
  const now = server.clock.now();
  await server.db.restore.create({ data: { fileName: 'backup', backupAt: now, restoredAt: now, audited: true } });
  await server.restart();
  await pass(DAY);
  await chores();
  expect(await paid({ players })).toEqual([[]]);
  await server.owner.query('mutation { releaseHeldJobs(reason: "Checked") }');
  await chores();
  expect(await paid({ players })).toEqual([[50]]);
});
