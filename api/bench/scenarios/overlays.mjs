import { mixedAudience, prepareCampaigns, startOverlays } from '../support/campaigns.mjs';
import { withCastellan } from '../support/castellan.mjs';
import { openShop, operationsOf } from '../support/economy.mjs';
import { compareRates, median } from '../support/figures.mjs';
import { loadGraphQL } from '../support/graphql-load.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';
import { LEVELS, publishLevels } from '../support/varied-levels.mjs';
import { runWrk } from '../support/wrk.mjs';

const CLIENTS = 32;
const PLAYERS = 2000;
const WARM_UP_SECONDS = 4;
const TARGET = 0.85;
const WITH_LEVELS = `The same, with ${LEVELS} more levels`;

/** By name, each a function of its seconds. */
async function loadsOn(server) {
  const shop = await openShop(server, PLAYERS);
  await prepareCampaigns(server);
  const operations = operationsOf(shop).filter(({ name }) => name === 'purchase' || name === 'playerSnapshot');
  const snapshots = shop.players.map(({ token }) => ({
    headers: { authorization: `Bearer ${token}`, 'accept-encoding': 'gzip' },
  }));
  const fetchContent = (seconds) =>
    runWrk(`${server.url}/content/snapshot`, snapshots, { connections: CLIENTS, seconds });
  return {
    ...Object.fromEntries(
      operations.map((each) => [
        each.name,
        (seconds) => loadGraphQL(server.url, each, { connections: CLIENTS, seconds }),
      ]),
    ),
    'GET /content/snapshot with a token': fetchContent,
    [WITH_LEVELS]: fetchContent,
  };
}

async function measure(plain, overlaid, { rounds, seconds }) {
  const sides = [await loadsOn(plain), await loadsOn(overlaid)];
  await startOverlays(overlaid, mixedAudience);
  const results = [];
  for (const name of Object.keys(sides[0])) {
    if (name === WITH_LEVELS) for (const { admin } of [plain, overlaid]) await publishLevels(admin, 1000);
    for (const loads of sides) await loads[name](WARM_UP_SECONDS);
    for (const { databaseUrl } of [plain, overlaid]) await withSql(databaseUrl, (run) => run('VACUUM ANALYZE'));
    const [without, withThem] = [[], []];
    for (let round = 0; round < rounds; round++) {
      for (const side of round % 2 ? [1, 0] : [0, 1])
        (side ? withThem : without).push(await sides[side][name](seconds));
    }
    const ratesOf = (runs) => runs.map(({ rate }) => rate);
    results.push({
      name,
      KB: Math.round(withThem[0].bytesEach / 1000),
      'req/s without': Math.round(median(ratesOf(without))),
      'req/s with': Math.round(median(ratesOf(withThem))),
      'p99, ms': Math.round(median(withThem.map(({ p99 }) => p99))),
      ...compareRates(ratesOf(withThem), ratesOf(without), TARGET),
    });
  }
  return results;
}

export default function overlays(options) {
  return withPostgres({ ...options, durable: true }, (serverUrl) => {
    const withServer = (work) =>
      withScratchDatabase(serverUrl, (databaseUrl) =>
        withCastellan({ databaseUrl, args: ['--sample'] }, (server) => work({ ...server, databaseUrl })),
      );
    return withServer((plain) => withServer((overlaid) => measure(plain, overlaid, options)));
  });
}
