import { withCastellan } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';
import { importLevels, levelsCsv } from '../support/levels.mjs';

const SIZES = [2000, 20_000];
const TARGET = 12;

/** Asks for a small published table again and again, as a game client would. Returns the slowest answer. */
async function slowestAnswer(url, isDone) {
  let slowest = 0;
  while (!isDone()) {
    const start = performance.now();
    await (await fetch(`${url}/content/tables/currencies`)).arrayBuffer();
    slowest = Math.max(slowest, performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return slowest;
}

function importAndPublish(options, count) {
  return withCastellan(options, async (server) => {
    const body = levelsCsv(count);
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

/** Each run has a fresh server on the embedded database, so that both sizes start from an empty game. */
export default async function importing({ rounds }) {
  const runs = SIZES.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, count] of SIZES.entries()) runs[index].push(await importAndPublish({}, count));
  }
  const [small, large] = runs.map((some) => median(some.map(({ ms }) => ms)));
  return [
    {
      name: 'Import and publish',
      'ms at 2,000': Math.round(small),
      'ms at 20,000': Math.round(large),
      ratio: Number((large / small).toFixed(1)),
      target: TARGET,
      'slowest game answer, ms': Math.round(median(runs[1].map(({ stall }) => stall))),
      met: large / small <= TARGET,
    },
  ];
}
