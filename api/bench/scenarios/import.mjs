import { withCastellan } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';
import { importLevels, levelsCsv } from '../support/levels.mjs';
import { withPostgres, withScratchDatabase } from '../support/postgres.mjs';

const SIZES = [2000, 20_000];
const TARGET = 12;
const STALL_TARGET_MS = 100;

/** Asks for a small published table again and again, as a game client would. Returns the slowest answer. */
async function slowestAnswer(url, isDone) {
  let slowest = 0;
  while (!isDone()) {
    const start = performance.now();
    await (await fetch(`${url}/content/tables/currencies`)).arrayBuffer();
    slowest = Math.max(slowest, performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return slowest;
}

function importAndPublish(options, count) {
  return withCastellan(options, async (server) => {
    const body = levelsCsv(count);
    await (await fetch(`${server.url}/content/tables/currencies`)).arrayBuffer();
    let isDone = false;
    const stall = slowestAnswer(server.url, () => isDone);
    const start = performance.now();
    try {
      await importLevels(server, body, count);
    } finally {
      isDone = true;
    }
    return { ms: performance.now() - start, stall: await stall };
  });
}

/** Each run has a fresh server and database, so that both sizes start from an empty game. */
async function measure(serverUrl, { rounds }) {
  const runs = SIZES.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, count] of SIZES.entries()) {
      runs[index].push(await withScratchDatabase(serverUrl, (databaseUrl) => importAndPublish({ databaseUrl }, count)));
    }
  }
  const [small, large] = runs.map((some) => median(some.map(({ ms }) => ms)));
  const stall = Math.round(median(runs[1].map((run) => run.stall)));
  return [
    {
      name: 'Import and publish',
      'ms at 2,000': Math.round(small),
      'ms at 20,000': Math.round(large),
      ratio: Number((large / small).toFixed(1)),
      target: TARGET,
      met: large / small <= TARGET,
    },
    { name: 'Slowest game answer', 'ms at 20,000': stall, target: STALL_TARGET_MS, met: stall < STALL_TARGET_MS },
  ];
}

export default function importing(options) {
  return withPostgres(options, (serverUrl) => measure(serverUrl, options));
}
