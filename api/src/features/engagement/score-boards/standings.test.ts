import { beforeAll, expect, test } from 'vitest';
import { onPostgres, useServer } from '../../../../test/harness';
import { editor } from '../../../../test/helpers/content';
import { newGuest, newPlayer, tally, times } from '../../../../test/helpers/player';
import { addCrowd, newBoard, POST, POST_FOR, prizes, STANDINGS } from '../../../../test/helpers/scores';
import { newApiKey } from '../../../../test/helpers/team';

const server = useServer({ env: { MODULES: 'none', RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
const chores = () => server.app.services.housekeeping.runAll();
const staff = (call: string) => server.owner.query(`mutation { ${call} { id } }`);
const ENTRIES = `query ($accountId: ID, $boardId: ID) {
  scoreBoardEntries(accountId: $accountId, boardId: $boardId) { nodes { id accountId rank score state } }
}`;
const entries = async (variables) => (await server.owner.query(ENTRIES, variables)).scoreBoardEntries.nodes;

beforeAll(() => editor(server.owner).create('currency', { id: 'coins', name: 'Coins' }));

test.each([
  [{ keeps: 'BEST' }, [5, 9, 9]],
  [{ keeps: 'BEST', lowerIsBetter: true }, [5, 5, 0]],
  [{ keeps: 'LATEST' }, [5, 9, 0]],
  [{ keeps: 'SUM', period: 'EVER' }, [5, 14, 14]],
])('a board with %o holds %o after 5, 9 and 0', async (input, held) => {
  const [board, player] = [await newBoard(server, input), await newGuest(server)];
  for (const [index, score] of [5, 9, 0].entries()) {
    expect(await board.post(player, score)).toEqual({ score: held[index], changed: held[index] !== held[index - 1] });
  }
  expect(await board.read({}, player)).toMatchObject({ totalCount: 1, mine: { rank: 1, score: held[2] } });
});

test('the lowest time leads, and of equal ones the earlier is listed first', async () => {
  const board = await newBoard(server, { lowerIsBetter: true }, [40, 30, 0, 50]);
  await board.post(board.players[0], 30);
  const { nodes } = await board.read();
  expect(nodes.map(({ rank, score, isMe }) => `${rank} ${score} ${isMe}`)).toEqual([
    ...['1 0 false', '2 30 false', '2 30 true', '4 50 false'],
  ]);
});

test('a sum counts a repeated request once and loses no other, across processes', async () => {
  const board = await newBoard(server, { keeps: 'SUM' }, [0]);
  const [player] = board.players;
  const clients = [player, onPostgres ? (await server.sibling()).game(player.token) : player];
  const send = (index) =>
    clients[index % 2].raw(POST, { boardId: board.boardId, score: 3, requestId: `run-${index >> 1}` });
  expect(await tally(times(20, send))).toEqual({ OK: 20 });
  expect((await board.read()).mine.score).toBe(30);
  const tooMuch = await player.error(POST, { boardId: board.boardId, score: Number.MAX_SAFE_INTEGER });
  expect(tooMuch.message).toContain('too large');
});

test('only a server posts to a board that is closed to clients, and within its limits', async () => {
  const { boardId, read } = await newBoard(server, { clientsMayPost: false, minScore: 10, maxScore: 99 });
  const player = await newGuest(server);
  const { client: key } = await newApiKey(server, ['scores.post']);
  expect((await player.error(POST, { boardId, score: 50 })).code).toBe('NOT_ALLOWED');
  expect((await player.error(POST, { boardId: 'none', score: 50 })).code).toBe('NOT_FOUND');
  for (const score of [-1, 9, 100]) {
    expect((await key.error(POST_FOR, { accountId: player.id, boardId, score })).code).toBe('BAD_USER_INPUT');
  }
  expect((await read({}, player)).mine).toBeNull();
  await key.query(POST_FOR, { accountId: player.id, boardId, score: 99 });
  expect((await read({}, player)).mine.score).toBe(99);
});

test('others see a character or a tag, and nothing that signs in or identifies the account', async () => {
  const board = await newBoard(server, {}, [1]);
  const named = await newPlayer(server);
  await board.post(named, 2);
  const page = await board.read({ first: 1 });
  const seen = JSON.stringify(page) + Buffer.from(page.pageInfo.endCursor, 'base64url');
  for (const secret of [named.id, named.username, named.supportCode]) expect(seen).not.toContain(secret);
  expect(page.nodes[0]).toMatchObject({ name: null, tag: expect.stringMatching(/^\w{6}$/) });

  await named.createCharacter('Ash');
  await named.query(`mutation { selectCharacter(id: "${await named.createCharacter('Birch')}") { id } }`);
  expect((await board.read()).nodes[0]).toMatchObject({ name: 'Birch', tag: page.nodes[0].tag });
});

test("every page, my rank and the page around me agree with SQL's ranks, counted or not", async () => {
  const board = await newBoard(server, { keeps: 'LATEST' }, [70]);
  await addCrowd(server, board.boardId, 300, '(hashint8extended(n, 1) & 9007199254740991) >> (30 + n % 30)');
  async function compare() {
    const all = await server.db.$queryRaw`
      SELECT rank() OVER (ORDER BY score DESC)::int AS rank, score::float8, "accountId" = ${board.players[0].id} AS "isMe"
      FROM "Score" JOIN "ScorePeriod" p ON p.id = "periodId" JOIN "Account" a ON a.id = "accountId"
      WHERE "boardId" = ${board.boardId} AND "bannedAt" IS NULL ORDER BY score DESC, sequence`;
    const pages = [await board.read({ first: 29 })];
    while (pages.at(-1).pageInfo.hasNextPage)
      pages.push(await board.read({ first: 29, after: pages.at(-1).pageInfo.endCursor }));
    expect(pages.flatMap(({ nodes }) => nodes)).toMatchObject(all);
    const place = all.findIndex(({ isMe }) => isMe);
    expect(pages[0]).toMatchObject({ totalCount: all.length, mine: all[place] });
    const from = Math.max(0, place - 3);
    expect((await board.read({ aroundMe: true, first: 7 })).nodes).toMatchObject(all.slice(from, from + 7));
  }
  for (const [round, score] of [0, 2 ** 40].entries()) {
    await compare();
    await chores();
    await compare();
    await board.post(board.players[0], score);
    await server.db.$executeRaw`
      UPDATE "Account" SET "bannedAt" = CASE WHEN (hashtext(id) & 7) = ${round} THEN now() END
      WHERE id LIKE ${board.boardId + '%'}`;
  }
  await compare();
  await chores();
  expect(await server.db.score.count({ where: { dueAt: { lte: server.clock.now() } } })).toBe(0);
  expect(await server.db.standingCount.count({ where: { count: { lte: 0 } } })).toBe(0);
  for (const wrong of [{ after: 'WyJhIiwiYiJd' }, { after: 'WzEsMV0', aroundMe: true }]) {
    expect((await board.players[0].error(STANDINGS, { boardId: board.boardId, ...wrong })).code).toBe('BAD_USER_INPUT');
  }
});

test('a banned player takes no rank, from the start of the ban until it is lifted or runs out', async () => {
  const board = await newBoard(server, { period: 'EVER' }, [1, 9]);
  const [{ id }, fresh] = [board.players[1], await newBoard(server, {}, [1])];
  async function expectRank(rank) {
    for (const step of [() => undefined, chores]) {
      await step();
      expect(await board.read()).toMatchObject({ totalCount: rank, mine: { rank }, nodes: { length: rank } });
    }
  }
  await staff(`banPlayer(accountId: "${id}", reason: "Cheating")`);
  await expectRank(1);
  expect(await entries({ accountId: id })).toMatchObject([{ rank: null, state: 'BANNED' }]);
  await server.owner.query(POST_FOR, { accountId: id, boardId: fresh.boardId, score: 5 });
  expect(await fresh.ranks()).toEqual([[1, 1]]);
  await staff(`unbanPlayer(accountId: "${id}", reason: "Appeal")`);
  await expectRank(2);
  const until = new Date(server.clock.now().getTime() + 2000).toISOString();
  await staff(`banPlayer(accountId: "${id}", reason: "Cheating", until: "${until}")`);
  await expectRank(1);
  server.clock.advance(2000);
  await expectRank(2);
});

test("support removes a score, which is in the player's audit trail, and the player starts again", async () => {
  const board = await newBoard(server, { keeps: 'SUM' }, [1, 9]);
  await chores();
  const [top] = await entries({ boardId: board.boardId });
  const remove = `mutation { removeScore(id: "${top.id}", reason: "Impossible") { score rank } }`;
  const support = await server.staff('support');
  expect((await support.query(remove)).removeScore).toEqual({ score: 9, rank: 1 });
  expect((await support.error(remove)).code).toBe('NOT_FOUND');
  expect(await board.read()).toMatchObject({ totalCount: 1, mine: { rank: 1 } });
  const trail = await server.db.auditLog.findMany({ where: { action: 'removeScore', accountId: top.accountId } });
  expect(trail.filter(({ outcome }) => outcome === 'SUCCEEDED')).toMatchObject([{ targetId: board.boardId }]);
  expect((await board.post(board.players[1], 2)).score).toBe(2);
});

test('content that could not be paid as meant is refused, and what is doubtful warns once', async () => {
  const content = editor(server.owner);
  const refused = (input) => content.create('scoreBoard', { name: 'Wrong', ...input });
  await expect(refused({ period: 'EVER', rewards: prizes({ 1: 5 }) })).rejects.toThrow('daily or weekly');
  await expect(refused({ rewards: prizes({ 1: 5, 3: 1 }).reverse() })).rejects.toThrow('must be above 3');
  await expect(refused({ rewards: [{ upToRank: 1, reward: {} }] })).rejects.toThrow('must hold a currency');
  await expect(refused({ minScore: 2, maxScore: 1 })).rejects.toThrow('lowest score');

  const board = await newBoard(server, {}, [1, 2]);
  async function warningsAfter(changes) {
    await (changes
      ? content.update('scoreBoard', board.boardId, changes)
      : content.remove('scoreBoard', board.boardId));
    const { pendingChanges } = await server.owner.query('{ pendingChanges { warnings { message } } }');
    return pendingChanges.warnings.map(({ message }) => message);
  }
  const saying = (...parts) => parts.map((part) => expect.stringContaining(part));
  expect(await warningsAfter({ rewards: prizes({ 1: 5, 3: 6 }) })).toEqual(
    saying('more than a better rank', 'sending any number', 'has scores of 2 players'),
  );
  await content.publish();
  expect(await warningsAfter({ name: 'Renamed' })).toEqual([]);
  expect(await warningsAfter({ ties: 'SHARED' })).toEqual(saying('however many', 'has scores of 2 players'));
  await content.publish();
  expect(await warningsAfter({ keeps: 'SUM', lowerIsBetter: true })).toEqual(saying('plays least', 'starts empty'));
  expect(await warningsAfter(null)).toEqual(saying('is removed, so the scores of 2 players'));
  await content.publish();
});
