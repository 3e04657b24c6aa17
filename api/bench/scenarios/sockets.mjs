import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { withCastellan } from '../support/castellan.mjs';
import { makeMany, newGuest, openShop, republish } from '../support/economy.mjs';
import { median } from '../support/figures.mjs';
import { withPostgres, withScratchDatabase } from '../support/postgres.mjs';

const SOCKETS = 5000;
const PATIENCE_MS = 30_000;

/** A bare client of the graphql-ws protocol, so that 5,000 of them cost the load generator little. */
async function connect(url, token, onVersion) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
  await once(socket, 'message');
  socket.on('message', (text) => {
    const { type, payload } = JSON.parse(text);
    if (type === 'ping') send({ type: 'pong' });
    if (type === 'next') onVersion(payload.data.playerEvents.version);
  });
  send({ type: 'subscribe', id: '1', payload: { query: 'subscription { playerEvents { kind version } }' } });
  return socket;
}

async function measure(server, { rounds }) {
  const { mallPriceId } = await openShop(server, 0);
  const guests = await makeMany(SOCKETS, () => newGuest(server.url));
  const before = server.memoryMb();

  const heardAt = new Map();
  const hear = (version) => (heardAt.get(version) ?? heardAt.set(version, []).get(version)).push(performance.now());
  const began = performance.now();
  const sockets = await makeMany(SOCKETS, (number) => connect(server.url, guests[number - 1].token, hear));
  const connectSeconds = (performance.now() - began) / 1000;
  try {
    const times = [];
    while (times.length < rounds) {
      await sleep(1000);
      const { version, sentAt } = await republish(server, mallPriceId, times.length);
      while ((heardAt.get(version)?.length ?? 0) < SOCKETS) {
        if (performance.now() - sentAt > PATIENCE_MS)
          throw new Error(`Only ${heardAt.get(version)?.length} sockets heard.`);
        await sleep(20);
      }
      times.push(heardAt.get(version).at(-1) - sentAt);
    }
    return {
      name: `${SOCKETS} sockets`,
      'connect all, s': Number(connectSeconds.toFixed(1)),
      'publish to last, ms': Math.round(median(times)),
      'slowest round, ms': Math.round(Math.max(...times)),
      'MB before': before,
      'MB with sockets': server.memoryMb(),
    };
  } finally {
    for (const socket of sockets) socket.terminate();
  }
}

export default function sockets(options) {
  return withPostgres(options, (serverUrl) =>
    withScratchDatabase(serverUrl, (databaseUrl) =>
      withCastellan({ databaseUrl }, async (server) => [await measure(server, options)]),
    ),
  );
}
