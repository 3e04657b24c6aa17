import { randomUUID } from 'node:crypto';
import { loadavg } from 'node:os';
import { say } from '../../../scripts/lib/project.mjs';
import { graphql, withCastellan } from '../support/castellan.mjs';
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
        const {
          path,
          query,
          callers: [{ token, variables }],
        } = operation;
        const counts = [];
        while (counts.length < COUNTED_REQUESTS) {
          const before = soFar();
          await graphql(server.url + path, token)(query, { ...variables, requestId: randomUUID() });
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
    const runPgbench = await preparePgbench(databaseUrl, { rows: PLAYERS, clients: CLIENTS });
    const pgbench = { run: async (duration) => ({ rate: await runPgbench(duration) }), runs: [] };
    const operations = operationsOf(await openShop(server, PLAYERS)).map((operation) => ({
      ...operation,
      run: (duration, connections = CLIENTS) => loadGraphQL(server.url, operation, { connections, seconds: duration }),
      runs: [],
    }));

    const sides = [pgbench, ...operations];
    for (const { run } of sides) await run(WARM_UP_SECONDS);
    await withSql(databaseUrl, (run) => run('VACUUM ANALYZE'));
    for (let round = 0; round < rounds; round++) {
      for (const { run, runs } of round % 2 ? sides.toReversed() : sides) runs.push(await run(seconds));
    }
    for (const operation of operations) operation.alone = await operation.run(seconds, 1);

    // The doctor exits with an error when it finds a problem.
    say((await server.cli('doctor')).stdout.trim());
    say(`Load average: ${loadavg()[0].toFixed(1)}`);
    const ratesOf = (runs) => runs.map(({ rate }) => rate);
    return operations.map(({ name, runs, alone, target }) => ({
      name,
      'round trips': roundTrips[name],
      'alone, ms': Number(alone.p50.toFixed(1)),
      'req/s': Math.round(median(ratesOf(runs))),
      'p99, ms': Math.round(median(runs.map(({ p99 }) => p99))),
      'pgbench tx/s': Math.round(median(ratesOf(pgbench.runs))),
      ...compareRates(ratesOf(runs), ratesOf(pgbench.runs), target),
    }));
  });
}
