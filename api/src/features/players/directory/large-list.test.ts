import pg from 'pg';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { generatePlayers } from '../../../../bench/support/players.mjs';
import { onPostgres, useServer } from '../../../../test/harness';

const PLAYERS = 5200;
const server = useServer({ env: { RATE_LIMITS: 'off' } });
let accounts;

beforeAll(async () => {
  await generatePlayers((sql) => server.db.$queryRawUnsafe(sql), PLAYERS);
  await server.db.$executeRaw`UPDATE "Character" SET "nameKey" = ${"o'k\\ &!:*%_😀"} WHERE id IN
    (SELECT id FROM "Character" ORDER BY "createdAt" LIMIT 1)`;
  await server.db.$executeRaw`UPDATE "Character" SET "deletedAt" = now() WHERE level = 7 AND "nameKey" !~ '&'`;
  accounts = await server.db.account.findMany({
    include: { presence: true, characters: { where: { deletedAt: null } } },
    orderBy: { createdAt: 'desc' },
  });
}, 60_000);

async function readPages(list, args, first, pages) {
  const source = `query ($after: String) { page: ${list}(${args}, first: ${first}, after: $after) {
    nodes { id } totalCount totalCountCapped pageInfo { endCursor hasNextPage } } }`;
  const read = [];
  do {
    read.push((await server.owner.query(source, { after: read.at(-1)?.pageInfo.endCursor })).page);
  } while (read.length < pages && read.at(-1).pageInfo.hasNextPage);
  return { read, ids: read.flatMap(({ nodes }) => nodes.map(({ id }) => id)) };
}

it.each(['a', 'dra', 'dragon', '王', '王小', 'z', '@example.org', 'qqq', "'k\\ &!:*", '\\', '_😀'])(
  'finds and counts for %s what reading every account would',
  async (text) => {
    const expected = accounts.filter(({ usernameKey, emailKey, characters }) =>
      [usernameKey, emailKey, ...characters.map(({ nameKey }) => nameKey)].some((key) => key?.includes(text)),
    );
    expect(expected.length > 0 || ['qqq', '王小'].includes(text)).toBe(true);
    const { read, ids } = await readPages('accounts', `search: ${JSON.stringify(text)}`, 5, 3);
    expect(ids).toEqual(expected.slice(0, 15).map(({ id }) => id));
    const count = { totalCount: Math.min(expected.length, 1000), totalCountCapped: expected.length > 1000 };
    for (const page of read) expect(page).toMatchObject(count);
  },
);

it('finds an old account by the start of its support code or id', async () => {
  const { id, supportCode } = accounts.at(-1);
  for (const text of [supportCode.slice(0, 7), id.slice(0, 9)]) {
    expect((await readPages('accounts', `search: "${text}"`, 5, 1)).ids).toEqual([id]);
  }
});

it('pages in each order without losing or repeating rows that tie', async () => {
  const seen = accounts.map(({ id, presence }) => `${presence.lastSeenAt.toISOString()} ${id}`).sort();
  const bySeen = await readPages('accounts', 'sortBy: lastSeenAt', 50, 3);
  expect(bySeen.ids).toEqual(seen.slice(0, 150).map((row) => row.split(' ')[1]));

  const levels = accounts.flatMap(({ characters }) => characters.map(({ id, level }) => `${level + 100} ${id}`));
  const highest = levels.sort().reverse().slice(0, 150);
  const byLevel = await readPages('characters', 'sortBy: level, descending: true', 50, 3);
  expect(byLevel.ids).toEqual(highest.map((row) => row.split(' ')[1]));
});

it.runIf(onPostgres)("reads a whole page's character names in one query", async () => {
  const queries = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => queries.mockRestore());
  await server.owner.query('{ accounts { nodes { characterNames } } }');
  expect(queries.mock.calls.filter(([query]) => query.text?.includes('"Character"'))).toHaveLength(1);
});

it('exports in chunks that join into one file', async () => {
  const source =
    'mutation ($after: String) { chunk: exportAccounts(after: $after) { csv rowCount endCursor hasNextPage } }';
  const { chunk: first } = await server.owner.query(source);
  const { chunk: second } = await server.owner.query(source, { after: first.endCursor });
  expect([first, second]).toMatchObject([
    { rowCount: 5000, hasNextPage: true },
    { rowCount: 200, hasNextPage: false },
  ]);
  const firstCells = (first.csv + second.csv).split('\r\n').map((line) => line.split(',')[0]);
  expect(firstCells).toEqual(['\uFEFFid', ...accounts.map(({ id }) => id), '']);
});
