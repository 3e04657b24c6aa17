import { prepareCampaigns, startOverlays } from '../support/campaigns.mjs';
import { makeMany, newGuest } from '../support/economy.mjs';
import { withWeighedCastellan } from '../support/heap.mjs';
import { withPostgres, withScratchDatabase } from '../support/postgres.mjs';

/** More than fill the caches of combinations. */
const PLAYERS_PER_STEP = 10_000;
const STEPS = 3;
/** A player's token, standing and place in the campaigns, whose own caches are not full yet. */
const MOST_KB_PER_PLAYER = 2;

async function measure(server) {
  await prepareCampaigns(server);
  await startOverlays(server, () => ({ percent: 50 }));
  const versions = new Set();
  async function visit() {
    const headers = { authorization: `Bearer ${(await newGuest(server.url)).token}` };
    versions.add((await (await fetch(`${server.url}/content/snapshot`, { headers })).json()).version);
  }
  const results = [];
  let last = await server.heapMb();
  for (let step = 1; step <= STEPS; step++) {
    await makeMany(PLAYERS_PER_STEP, visit);
    const heap = await server.heapMb();
    const perPlayer = ((heap - last) * 1024) / PLAYERS_PER_STEP;
    results.push({
      name: `${step * PLAYERS_PER_STEP} players`,
      combinations: versions.size,
      'heap, MB': Math.round(heap),
      'KB for each more': Number(perPlayer.toFixed(1)),
      ...(step > 1 && { met: perPlayer <= MOST_KB_PER_PLAYER }),
    });
    last = heap;
  }
  return results;
}

export default function overlayMemory(options) {
  return withPostgres(options, (serverUrl) =>
    withScratchDatabase(serverUrl, (databaseUrl) => withWeighedCastellan({ databaseUrl, args: ['--sample'] }, measure)),
  );
}
