import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { graphql, withCastellan } from '../support/castellan.mjs';
import { makeMany, openShop, operationsOf } from '../support/economy.mjs';
import { median } from '../support/figures.mjs';
import { importLevels, levelsCsv } from '../support/levels.mjs';
import { withPostgres, withScratchDatabase } from '../support/postgres.mjs';

const SEED = Number(process.env.HOSTILE_SEED ?? 1);
const LEVELS = 50_000;
const GUESTS = 10;
const TARGET_MS = 1000;
const SETTINGS = { NODE_OPTIONS: '--max-old-space-size=700', RATE_LIMITS: 'on' };

async function newHostileGuest(url) {
  const secret = randomUUID();
  const signIn = `mutation { signInWithDevice(deviceSecret: "${secret}") { token } }`;
  const { token } = (await graphql(`${url}/graphql`)(signIn)).signInWithDevice;
  const create = 'mutation { createCharacter(input: { name: "Hostile" }) { id } }';
  return { secret, token, characterId: (await graphql(`${url}/graphql`, token)(create)).createCharacter.id };
}

/** Does `work` again and again until `endsAt`, and notes how long each took and how many failed. */
async function probe(endsAt, pauseMs, work) {
  const [times, failures] = [[], []];
  while (performance.now() < endsAt) {
    const began = performance.now();
    await work().catch((error) => failures.push(error.message));
    times.push(performance.now() - began);
    await sleep(pauseMs);
  }
  if (failures.length > 0) console.error([...new Set(failures)].join('\n'));
  const [typical, slowest] = [median(times), Math.max(...times)].map(Math.round);
  return { count: times.length, failed: failures.length, 'median, ms': typical, 'slowest, ms': slowest };
}

async function measure(server, { rounds, seconds }) {
  const { url } = server;
  await importLevels(server, levelsCsv(LEVELS), LEVELS);
  const purchase = operationsOf(await openShop(server, 1)).find(({ name }) => name === 'purchase');
  const guests = await makeMany(GUESTS, () => newHostileGuest(url));

  const clients = fork(new URL('../support/hostile-clients.mjs', import.meta.url));
  try {
    clients.send({ url, guests, seed: SEED });
    const endsAt = performance.now() + 4 * rounds * seconds * 1000;
    let peakMb = 0;
    const [health, buying] = await Promise.all([
      probe(endsAt, 50, async () => {
        const { status } = await (await fetch(`${url}/health/live`)).json();
        if (status !== 'ok') throw new Error('The server is not live.');
      }),
      probe(endsAt, 200, () => {
        const { token, variables } = purchase.callers[0];
        return graphql(`${url}/graphql`, token)(purchase.query, { ...variables, requestId: randomUUID() });
      }),
      probe(endsAt, 1000, async () => (peakMb = Math.max(peakMb, server.memoryMb()))),
    ]);
    clients.send('stop');
    const [sent] = await once(clients, 'message');
    const bursts = Object.values(sent).reduce((sum, count) => sum + count);
    return [
      { name: '/health/live', ...health, target: TARGET_MS, met: !health.failed && health['slowest, ms'] < TARGET_MS },
      { name: 'purchase', ...buying, met: buying.failed === 0 },
      { name: `hostile bursts, of ${Object.keys(sent).length} kinds`, count: bursts, 'peak resident MB': peakMb },
    ];
  } finally {
    clients.kill();
  }
}

export default function hostile(options) {
  return withPostgres(options, (serverUrl) =>
    withScratchDatabase(serverUrl, (databaseUrl) =>
      withCastellan({ databaseUrl, settings: SETTINGS }, (server) => measure(server, options)),
    ),
  );
}
