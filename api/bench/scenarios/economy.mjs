import { loadavg } from 'node:os';
import { say } from '../../../scripts/lib/project.mjs';
import { withCastellan } from '../support/castellan.mjs';
import { openShop, operationsOf } from '../support/economy.mjs';
import { compareRates, median } from '../support/figures.mjs';
import { loadGraphQL } from '../support/graphql-load.mjs';
import { preparePgbench } from '../support/pgbench.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';
import { withCountingProxy } from '../support/round-trips.mjs';

const CLIENTS = 32;
const PLAYERS = 2000;
const WARM_UP_SECONDS = 2;
const COUNTED_REQUESTS = 9;

export default function economy(options) {
  return withPostgres({ ...options, durable: true }, async (serverUrl) => {
    await requireDurability(serverUrl);
    const roundTrips = await withScratchDatabase(serverUrl, countRoundTrips);
    return withScratchDatabase(serverUrl, (databaseUrl) => measure(databaseUrl, roundTrips, options));
  });
}

async function requireDurability(serverUrl) {
  const [off] = await withSql(serverUrl, (run) =>
    run(`SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'`),
  );
  if (off) throw new Error(`This benchmark needs normal durability, and the server has ${off.name} off.`);
}

/** On a server of its own, so that the proxy slows no timed request. The median leaves out background work. */
function countRoundTrips(databaseUrl) {
  return withCountingProxy(databaseUrl, (proxyUrl, soFar) =>
    withCastellan({ databaseUrl: proxyUrl }, async (server) => {
      const roundTrips = {};
      for (const operation of operationsOf(await openShop(server, 1))) {
        const counts = [];
        while (counts.length < COUNTED_REQUESTS) {
          const before = soFar();
          await loadGraphQL(server.url, operation, { connections: 1, amount: 1 });
          counts.push(soFar() - before);
        }
        roundTrips[operation.name] = median(counts);
      }
      return roundTrips;
    }),
  );
}

function measure(databaseUrl, roundTrips, { rounds, seconds }) {
  return withCastellan({ databaseUrl }, async (server) => {
    const pgbench = { run: await preparePgbench(databaseUrl, { rows: PLAYERS, clients: CLIENTS }), rates: [] };
    const operations = operationsOf(await openShop(server, PLAYERS)).map((operation) => ({
      ...operation,
      run: (duration) => loadGraphQL(server.url, operation, { connections: CLIENTS, duration }),
      rates: [],
    }));

    const sides = [pgbench, ...operations];
    for (const { run } of sides) await run(WARM_UP_SECONDS);
    await withSql(databaseUrl, (run) => run('VACUUM ANALYZE'));
    for (let round = 0; round < rounds; round++) {
      for (const { run, rates } of round % 2 ? sides.toReversed() : sides) rates.push(await run(seconds));
    }

    // The doctor exits with an error when it finds a problem.
    say((await server.cli('doctor')).stdout.trim());
    say(`Load average: ${loadavg()[0].toFixed(1)}`);
    return operations.map(({ name, rates, target }) => ({
      name,
      'round trips': roundTrips[name],
      'req/s': Math.round(median(rates)),
      'pgbench tx/s': Math.round(median(pgbench.rates)),
      ...compareRates(rates, pgbench.rates, target),
    }));
  });
}
