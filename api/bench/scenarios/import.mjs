import { withCastellan } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';

const SIZES = [2000, 20_000];
const TARGET = 12;

function levelsCsv(count) {
  const line = (n) =>
    `level-${n},${n},${n},/assets/levels/${n}.png,answer ${n},first hint ${n},second hint ${n},third hint ${n}`;
  return [
    'id,level,sortOrder,imageUrl,answer,hint1,hint2,hint3',
    ...Array.from({ length: count }, (_, index) => line(index + 1)),
  ].join('\r\n');
}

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
  return withCastellan(options, async ({ url, token, admin }) => {
    const body = levelsCsv(count);
    let isDone = false;
    const stall = slowestAnswer(url, () => isDone);
    const start = performance.now();
    try {
      const headers = { authorization: `Bearer ${token}` };
      const { fileId } = await (
        await fetch(`${url}/admin/imports?name=levels.csv`, { method: 'POST', headers, body })
      ).json();
      await admin('mutation ($fileId: ID!) { applyImport(input: { fileId: $fileId }) { id } }', { fileId });
      const { publish } = await admin('mutation { publish(note: "Benchmark", acceptWarnings: true) { changeCount } }');
      if (publish.changeCount !== count)
        throw new Error(`Expected ${count} published rows, and found ${publish.changeCount}.`);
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
