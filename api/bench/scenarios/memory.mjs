import { setTimeout as sleep } from 'node:timers/promises';
import { withCastellan } from '../support/castellan.mjs';
import { openShop, operationsOf, republish } from '../support/economy.mjs';
import { loadGraphQL } from '../support/graphql-load.mjs';
import { onBothDatabases } from '../support/postgres.mjs';

const PLAYERS = 300;
const CONNECTIONS_EACH = 8;
const SAMPLE_MS = 500;
/** A round's length, in multiples of `--seconds`: a leak needs time to show. */
const STRETCH = 4;

/** V8 takes about this long to give back the garbage of a start. */
const SETTLING_MS = 30_000;

const CONTENT = {
  path: '/graphql',
  query: '{ contentSnapshot { version tables } }',
  callers: [{}],
  expected: '"tables":',
};

async function measure(server, { rounds, seconds }) {
  const started = server.memoryMb();
  await sleep(SETTLING_MS);
  const idle = server.memoryMb();
  const shop = await openShop(server, PLAYERS);
  const writes = operationsOf(shop);
  const samples = [];
  const sampler = setInterval(() => samples.push(server.memoryMb()), SAMPLE_MS);
  const ends = [];
  let requests = 0;
  for (let round = 0; round < rounds; round++) {
    const duration = seconds * STRETCH;
    const loads = writes.map((operation) =>
      loadGraphQL(server.url, operation, { connections: CONNECTIONS_EACH, seconds: duration }),
    );
    const reads = loadGraphQL(server.url, CONTENT, { connections: 1, seconds: duration });
    for (const { rate } of await Promise.all([...loads, reads])) requests += rate * duration;
    ends.push(server.memoryMb());
    await republish(server, shop.mallPriceId, round);
  }
  clearInterval(sampler);
  return {
    requests: Math.round(requests),
    'at the start, MB': started,
    'idle, MB': idle,
    'after first round, MB': ends[0],
    'after last round, MB': ends.at(-1),
    'peak, MB': Math.max(...samples, ...ends),
  };
}

export default function memory(options) {
  return onBothDatabases(options, (name, databaseUrl) =>
    withCastellan({ databaseUrl, args: ['--sample'] }, async (server) => ({
      name,
      ...(await measure(server, options)),
    })),
  );
}
