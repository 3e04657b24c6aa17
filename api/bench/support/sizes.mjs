import { median } from './figures.mjs';

const REQUESTS_PER_ROUND = 7;

/** Times `send` on a small and a large installation. They take turns, so that whatever else the machine does weighs on both. */
export async function compareSizes(sides, rounds, target, send) {
  const times = sides.map(() => []);
  for (let request = -REQUESTS_PER_ROUND; request < rounds * REQUESTS_PER_ROUND; request++) {
    for (const [index, side] of sides.entries()) {
      const started = performance.now();
      await send(side, index);
      if (request >= 0) times[index].push(performance.now() - started);
    }
  }
  const medians = times.map(median);
  const ratio = medians[1] / medians[0];
  return {
    ...Object.fromEntries(sides.map(({ count }, index) => [`ms at ${count}`, Number(medians[index].toFixed(1))])),
    ratio: Number(ratio.toFixed(2)),
    target,
    met: ratio <= target,
  };
}
