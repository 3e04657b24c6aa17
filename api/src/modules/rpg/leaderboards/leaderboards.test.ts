import { beforeAll, expect, test } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { onPostgres, useServer } from '../../../../test/harness';
import { newHero } from '../../../../test/helpers/rpg';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });
const BOARD = `query ($board: Board!, $first: Int, $after: String) {
  leaderboard(board: $board, first: $first, after: $after) {
    nodes { rank characterId score } mine { rank characterId score } totalCount catchingUp refreshedAt pageInfo { hasNextPage endCursor }
  }
}`;
const read = async (client, board: string, more = {}) => (await client.query(BOARD, { board, ...more })).leaderboard;
const aMinutePasses = () => server.clock.advance(60_000);
const rowVersions = () =>
  server.db
    .$queryRaw`SELECT md5(string_agg(xmin::text || ctid::text, ',' ORDER BY "characterId", board)) FROM "Standing"`;

let heroes;
beforeAll(async () => {
  heroes = [];
  for (const level of [9, 5, 5, 2]) {
    heroes.push(await newHero(server));
    await heroes.at(-1).become({ level });
  }
});

test('ties share a rank and are ordered by id, across pages, for players and staff', async () => {
  const top = await read(heroes[3], 'LEVEL', { first: 2 });
  const rest = await read(heroes[2], 'LEVEL', { after: top.pageInfo.endCursor });
  const nodes = [...top.nodes, ...rest.nodes];
  expect(nodes.map(({ rank }) => rank)).toEqual([1, 2, 2, 4]);
  expect(nodes.slice(1, 3).map(({ characterId }) => characterId)).toEqual(
    [heroes[1].characterId, heroes[2].characterId].sort(),
  );
  expect([top.mine, rest.mine.rank, top.totalCount, top.catchingUp]).toEqual([nodes[3], 2, 4, false]);
  expect(
    (await server.owner.query('{ leaderboards(board: LEVEL) { nodes { rank characterId score } } }')).leaderboards
      .nodes,
  ).toEqual(nodes);
  expect(Object.keys(server.app.schemas.game.getType('LeaderboardEntry').getFields())).toEqual([
    'rank',
    'characterId',
    'name',
    'classId',
    'score',
  ]);
  expect((await heroes[0].error(BOARD, { board: 'LEVEL', after: 'WyJhIiwiYiJd' })).code).toBe('BAD_USER_INPUT');
});

test('a change shows within a minute, and nothing is written unasked or unchanged', async () => {
  const before = await rowVersions();
  aMinutePasses();
  await read(heroes[0], 'KILLS');
  await heroes[3].kill('ink-blot');
  expect((await read(heroes[3], 'KILLS')).mine.score).toBe(0);
  aMinutePasses();
  await server.app.services.housekeeping.runAll();
  expect(await rowVersions()).toEqual(before);
  expect((await read(heroes[3], 'KILLS')).mine).toMatchObject({ rank: 1, score: 1 });
});

test('a game setting says how old the boards may be', async () => {
  await editor(server.owner).settings({ leaderboardMaxAgeSeconds: 5 });
  await editor(server.owner).publish();
  await read(heroes[3], 'KILLS');
  await heroes[3].kill('ink-blot');
  server.clock.advance(5000);
  expect((await read(heroes[3], 'KILLS')).mine.score).toBe(2);
});

test('combat power follows a publish of weights or equipment at once', async () => {
  const scores = [];
  for (const [type, id, input] of [
    ['equipmentBase', 'copper-quill', { attributes: { attack: 500 } }],
    ['equipmentPrefix', 'plain', { multiplier: 3 }],
  ]) {
    await editor(server.owner).update(type, id, input);
    await editor(server.owner).publish();
    scores.push([(await read(heroes[0], 'COMBAT_POWER')).mine.score, (await heroes[0].sheet()).combatPower]);
  }
  const { revision } = (await server.owner.query('{ combatPowerWeights { revision } }')).combatPowerWeights;
  await server.owner.query(`mutation { updateCombatPowerWeights(revision: ${revision}, input: { attack: 9 }) { id } }`);
  await editor(server.owner).publish();
  scores.push([(await read(heroes[0], 'COMBAT_POWER')).mine.score, (await heroes[0].sheet()).combatPower]);
  expect(scores.map(([board]) => board)).toEqual(scores.map(([, sheet]) => sheet));
  expect(new Set(scores.flat()).size).toBe(3);
});

test('a deleted character leaves at once, and the ranks close up within a minute', async () => {
  await heroes[0].query(`mutation { deleteCharacter(id: "${heroes[0].characterId}") { id } }`);
  expect((await read(heroes[0], 'LEVEL')).nodes).toHaveLength(3);
  aMinutePasses();
  expect(await read(heroes[0], 'LEVEL')).toMatchObject({
    nodes: [{ rank: 1 }, { rank: 1 }, { rank: 3 }],
    mine: null,
    totalCount: 3,
  });
});

test("ranks agree with SQL's over scores of every size, while all processes refresh", async () => {
  const readers = [heroes[1], onPostgres ? (await server.sibling()).game(heroes[1].token) : heroes[1]];
  await server.db.$executeRaw`
    INSERT INTO "Character" (id, "accountId", name, "nameKey", "hasStarterKit", "createdAt", "updatedAt")
    SELECT 'extra' || n, ${heroes[0].id}, n, n, false, now(), now() FROM generate_series(1, 450) n`;
  for (const salt of [1, 2]) {
    await server.db.$executeRaw`
      UPDATE "Character" SET kills = (hashtextextended("nameKey", ${salt}) & 9007199254740991) >> (hashtext("nameKey") & 63)`;
    aMinutePasses();
    const expected = await server.db.$queryRaw`
      SELECT rank() OVER (ORDER BY kills DESC)::int AS rank, id AS "characterId", kills::float8 AS score
      FROM "Character" WHERE "deletedAt" IS NULL ORDER BY kills DESC, id COLLATE "C"`;
    const walks = readers.map(async (reader) => {
      const pages = [await read(reader, 'KILLS', { first: 120 })];
      while (pages.at(-1).pageInfo.hasNextPage)
        pages.push(await read(reader, 'KILLS', { first: 120, after: pages.at(-1).pageInfo.endCursor }));
      expect(pages.flatMap(({ nodes }) => nodes)).toEqual(expected);
      expect(expected).toContainEqual(pages[0].mine);
    });
    await Promise.all(walks);
  }
  expect(await server.db.standingCount.count({ where: { count: { lte: 0 } } })).toBe(0);
});

test('a banned player is off the boards from the start of the ban until it is lifted or runs out', async () => {
  const cheat = await newHero(server);
  await cheat.become({ level: 30 });
  aMinutePasses();
  const staff = (call: string) => server.owner.query(`mutation { ${call} { id } }`);
  const whole = (await read(heroes[0], 'LEVEL')).totalCount;
  async function isListed() {
    const { nodes, totalCount } = await read(heroes[0], 'LEVEL', { first: 200 });
    const listed = nodes.some(({ characterId }) => characterId === cheat.characterId);
    expect([nodes[0].rank, totalCount]).toEqual([1, listed ? whole : whole - 1]);
    return listed;
  }

  await staff(`banPlayer(accountId: "${cheat.id}", reason: "Cheating")`);
  expect(await isListed()).toBe(false);
  await staff(`unbanPlayer(accountId: "${cheat.id}", reason: "Appeal")`);
  expect(await isListed()).toBe(true);
  const until = new Date(server.clock.now().getTime() + 2000).toISOString();
  await staff(`banPlayer(accountId: "${cheat.id}", reason: "Cheating", until: "${until}")`);
  expect(await isListed()).toBe(false);
  server.clock.advance(2000);
  expect(await isListed()).toBe(true);
});
