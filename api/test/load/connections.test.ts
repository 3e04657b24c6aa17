import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { Backlog } from '../../src/core/load/backlog';
import { useServer } from '../harness';
import { times } from '../helpers/player';
import { eventually, until } from '../support/wait';

const server = useServer({ sample: true, env: { LOG_LEVEL: 'debug' } });
const THRICE = '{ contentSnapshot { a: tables b: tables c: tables } }';
const answered = (name: string) => server.logs.filter(({ operationName }) => operationName === name).length;

async function openSocket() {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.send('{"type":"connection_init"}');
  await once(socket, 'message');
  const ask = (id, query) => socket.send(JSON.stringify({ type: 'subscribe', id: String(id), payload: { query } }));
  return Object.assign(socket, { ask });
}

async function openConnection() {
  const connection = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void connection.destroy());
  await once(connection, 'connect');
  return connection;
}

const get = (query: string) => `GET /graphql?query=${encodeURIComponent(query)} HTTP/1.1\r\nHost: game\r\n\r\n`;

/** By then the server has taken all that it was going to from a client that has stopped. */
async function letOthersThrough() {
  for (let round = 0; round < 150; round++) await server.game().query('{ __typename }');
}

function smallBacklog(name: 'unsent' | 'unread', megabytes: number) {
  const { load } = server.app.services;
  const usual = load[name];
  load[name] = new Backlog(megabytes * 2 ** 20);
  onTestFinished(() => void (load[name] = usual));
}

test('a socket is answered at the pace at which it reads, and misses nothing', async () => {
  const socket = await openSocket();
  socket.pause();
  times(120, (id) => socket.ask(id, `query Slow ${THRICE}`));
  await letOthersThrough();
  expect(answered('Slow')).toBeLessThan(60);

  const heard = [];
  socket.on('message', (text) => heard.push(JSON.parse(text))).resume();
  await until(() => heard.length === 240);
  expect(heard.filter(({ payload }) => payload?.data.contentSnapshot.c.levels.length === 30)).toHaveLength(120);
});

test('requests that share a connection are answered one after another, and too many close it', async () => {
  const patient = await openConnection();
  let text = '';
  patient.on('data', (chunk) => (text += chunk)).write(get('{ __typename }').repeat(20));
  await until(() => text.match(/HTTP\/1.1 200/g)?.length === 20);

  const greedy = await openConnection();
  greedy.write(get('{ __typename }').repeat(120));
  await once(greedy.resume(), 'close');
});

test('the readers that keep most waiting are cut off, and others are served', async () => {
  smallBacklog('unsent', 1);
  const sockets = [];
  for (let number = 0; number < 4; number++) {
    const socket = await openSocket();
    socket.pause();
    times(60, (id) => socket.ask(id, `query Socket${number} ${THRICE}`));
    sockets.push(socket);
  }
  const connections = await Promise.all(times(4, openConnection));
  connections.forEach((connection, number) => connection.write(get(`query Http${number} ${THRICE}`).repeat(60)));
  await letOthersThrough();

  for (const client of [...sockets, ...connections]) client.resume();
  await eventually(() => {
    expect(sockets.filter(({ readyState }) => readyState === WebSocket.CLOSED).length).toBeGreaterThan(0);
    expect(connections.filter(({ destroyed }) => destroyed).length).toBeGreaterThan(0);
  });
  expect((await server.game().query(THRICE)).contentSnapshot.a.levels).toHaveLength(30);
});

test('requests that never arrive whole are cut off, the oldest first', async () => {
  smallBacklog('unread', 2);
  const connections = [];
  for (let number = 0; number < 3; number++) {
    connections.push((await openConnection()).resume());
    const head = 'POST /graphql HTTP/1.1\r\nHost: game\r\nContent-Type: application/json\r\nContent-Length: 1000000';
    connections.at(-1).write(`${head}\r\n\r\n{"query":"`);
    await server.game().query('{ __typename }');
  }
  await eventually(() => expect(connections.map(({ destroyed }) => destroyed)).toEqual([true, false, false]));
});

test('a message that would stay in memory must be small', async () => {
  const socket = await openSocket();
  socket.ask(1, `subscription { playerEvents { kind } } #${'x'.repeat(20_000)}`);
  expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({
    type: 'error',
    payload: [{ message: 'This message may have at most 16384 characters.' }],
  });
});

test("a socket's messages that never arrive whole are cut off too, and a whole one is answered", async () => {
  smallBacklog('unread', 2);
  const [sockets, codes] = [[], []];
  for (let number = 0; number < 3; number++) {
    const socket = await openSocket();
    sockets.push(socket.once('close', (code) => codes.push(code)));
    socket.send(' '.repeat(900_000), { fin: false });
    socket.ping();
    await once(socket, 'pong');
  }
  // Cut off, and not closed for its age.
  await eventually(() => expect(codes).toEqual([1006]));
  expect(sockets[0].readyState).toBe(WebSocket.CLOSED);

  const last = sockets[2];
  for (let repeat = 0; repeat < 3; repeat++) {
    last.send(`${repeat === 0 ? '' : ' '.repeat(900_000)}{"type":"ping"}`);
    expect(String((await once(last, 'message'))[0])).toBe('{"type":"pong"}');
  }
});

test('a socket that floods with pongs is closed', async () => {
  const socket = await openSocket();
  let code: number | undefined;
  socket.once('close', (given) => (code = given));
  times(5000, () => socket.pong());
  await eventually(() => expect(code).toBe(1013));
});
