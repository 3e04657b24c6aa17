// Runs in a process of its own, so that making the traffic does not delay those who measure.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { ANONYMOUS, GUEST } from './hostile-requests.mjs';

const CLIENTS = 32;
const STALL_MS = 10_000;
/** Just under the largest message. */
const UNFINISHED_BYTES = 1_000_000;
const [{ url, guests, seed }] = await once(process, 'message');

let state = seed;
/** Park and Miller's generator. */
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
const pick = (items) => items[below(items.length)];
const sent = {};
let number = 0;

function open(request) {
  const connection = connect(Number(new URL(url).port), new URL(url).hostname).on('error', () => undefined);
  connection.write(request);
  return connection;
}

function post(body, token) {
  const authorization = token ? `Authorization: Bearer ${token}\r\n` : '';
  const head = `POST /graphql HTTP/1.1\r\nHost: game\r\nContent-Type: application/json\r\n${authorization}`;
  return `${head}Content-Length: ${body.length}\r\n\r\n${body}`;
}

/** Leaves the connections as they are for a while, and meanwhile goes on to the next thing. */
async function stall(end) {
  setTimeout(end, STALL_MS);
  await sleep(1000);
}

/** As many of one request as fit in 2 MB, up to `most`. */
const copiesOf = (body, most) => Math.min(most, Math.ceil(2_000_000 / body.length));

async function openSocket(token) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  socket.on('error', () => undefined);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: token && `Bearer ${token}` } }));
  await Promise.race([once(socket, 'message'), once(socket, 'close')]);
  return socket;
}

async function overSocket(body, token, isReading) {
  const socket = await openSocket(token);
  if (!isReading) socket.pause();
  for (let id = copiesOf(body, 120); id > 0; id--) socket.send(`{"type":"subscribe","id":"${id}","payload":${body}}`);
  await stall(() => socket.terminate());
}

const WAYS = {
  async http(body, token) {
    const connections = Array.from({ length: copiesOf(body, 20) }, () => open(post(body, token)));
    const answered = connections.map((one) => Promise.race([once(one, 'data'), once(one, 'close'), sleep(STALL_MS)]));
    await Promise.allSettled(answered);
    for (const connection of connections) connection.destroy();
  },
  httpUnread(body, token) {
    const connection = open(post(body, token).repeat(copiesOf(body, 60)));
    return stall(() => connection.destroy());
  },
  httpUnfinished(body, token) {
    const connections = Array.from({ length: 10 }, () => open(post(body, token).slice(0, -1)));
    return stall(() => connections.forEach((connection) => connection.destroy()));
  },
  socket: (body, token) => overSocket(body, token, true),
  socketUnread: (body, token) => overSocket(body, token, false),
  async socketUnfinished(body, token) {
    const start = `{"type":"subscribe","id":"1","payload":${body}`.padEnd(UNFINISHED_BYTES);
    const leaveUnfinished = async () => {
      const socket = await openSocket(token);
      socket.send(start, { fin: false });
      await stall(() => socket.terminate());
    };
    await Promise.all(Array.from({ length: 10 }, leaveUnfinished));
  },
};

async function attack() {
  for (;;) {
    const guest = below(3) === 0 ? pick(guests) : undefined;
    const [[kind, make], [way, send]] = [pick(Object.entries(guest ? GUEST : ANONYMOUS)), pick(Object.entries(WAYS))];
    const name = `${guest ? 'guest' : 'anonymous'} ${kind} ${way}`;
    sent[name] = (sent[name] ?? 0) + 1;
    await send(JSON.stringify(make(++number, guest)), guest?.token).catch(() => sleep(100));
  }
}

for (let client = 0; client < CLIENTS; client++) void attack();
await once(process, 'message');
process.send(sent, () => process.exit());
