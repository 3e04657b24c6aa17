import { median } from './figures.mjs';

const TARGET = 2;
const REQUESTS_PER_ROUND = 20;

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export const columns = (sides, times) =>
  Object.fromEntries(sides.map(({ count }, index) => [`ms at ${count}`, Number(times[index].toFixed(1))]));

/** A small and a large side take turns to `read` the case of this name. */
export async function compare(name, sides, { rounds }) {
  const times = sides.map(() => []);
  for (let request = -REQUESTS_PER_ROUND; request < rounds * REQUESTS_PER_ROUND; request++) {
    for (const [index, { read, cases }] of sides.entries()) {
      const time = await timed(() => read(cases[name]));
      if (request >= 0) times[index].push(time);
    }
  }
  const medians = times.map(median);
  const ratio = medians[1] / medians[0];
  return { name, ...columns(sides, medians), ratio: Number(ratio.toFixed(2)), target: TARGET, met: ratio <= TARGET };
}
