import { loadavg } from 'node:os';
import { say } from '../../../scripts/lib/project.mjs';
import { withCastellan } from '../support/castellan.mjs';
import { generatePlayers } from '../support/players.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';
import { compareSizes } from '../support/sizes.mjs';

const TARGET = 2;
const LIST = `query ($search: String, $filter: AccountFilter, $sortBy: AccountSortField, $after: String) {
  accounts(search: $search, filter: $filter, sortBy: $sortBy, descending: true, after: $after) {
    nodes { id displayName supportCode characterNames email state online lastSeenAt createdAt }
    pageInfo { hasNextPage endCursor } totalCount totalCountCapped
  }
}`;

export default function players(options) {
  const { accounts } = options;
  return withPostgres(options, (serverUrl) =>
    withPlayers(serverUrl, Math.round(accounts / 10), (small) =>
      withPlayers(serverUrl, accounts, async (large) => {
        const results = [];
        for (const name of Object.keys(small.cases)) results.push(await compare(name, [small, large], options));
        say(`Load average: ${loadavg()[0].toFixed(1)}`);
        return results;
      }),
    ),
  );
}

function withPlayers(serverUrl, count, work) {
  return withScratchDatabase(serverUrl, (databaseUrl) =>
    withCastellan({ databaseUrl }, async ({ admin }) => {
      const list = async (variables) => (await admin(LIST, variables)).accounts;
      const cases = await withSql(databaseUrl, async (run) => {
        const started = performance.now();
        await run(`SET maintenance_work_mem = '256MB'`);
        await generatePlayers(run, count);
        say(`Generated ${count} players in ${Math.round((performance.now() - started) / 1000)} s`);
        return casesOf(run, list, count);
      });
      return work({ count, list, cases });
    }),
  );
}

async function casesOf(run, list, count) {
  const depth = Math.round(count * 0.9);
  const [old] = await run(`SELECT username, "supportCode" FROM "Account" WHERE "usernameKey" ~ '^[a-z]'
    ORDER BY "createdAt" LIMIT 1`);
  const deepPage = async (table, sortBy) => {
    const [{ at }] = await run(`SELECT "${sortBy}" AS at FROM "${table}" ORDER BY 1 DESC OFFSET ${depth} LIMIT 1`);
    const { pageInfo } = await list({ sortBy, filter: { [sortBy]: { to: at } } });
    return { sortBy, after: pageInfo.endCursor };
  };
  const searches = ['a', 'dra', 'dragon', 'quinzo', 'dragonka', '王', '龙', '小龙', '王小', '@example.org'];
  return {
    'Part of one old username': { search: old.username.slice(2) },
    'Support code': { search: old.supportCode },
    'No match': { search: 'nobody' },
    ...Object.fromEntries(searches.map((search) => [`"${search}"`, { search }])),
    'Page 90% deep': await deepPage('Account', 'createdAt'),
    'Page 90% deep, by last seen': await deepPage('Presence', 'lastSeenAt'),
  };
}

async function compare(name, sides, { rounds }) {
  const counts = [];
  const figures = await compareSizes(sides, rounds, TARGET, async ({ list, cases }, index) => {
    const { totalCount, totalCountCapped } = await list(cases[name]);
    counts[index] = `${totalCount}${totalCountCapped ? '+' : ''}`;
  });
  return { name, matches: counts.join(' / '), ...figures };
}
