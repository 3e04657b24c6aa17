import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { listen, newGuest } from '../helpers/player';
import { Client } from '../support/client';
import { freePort } from '../support/free-port';
import { runSql } from '../support/postgres-sql';
import { createStorage } from '../support/storage';
import { eventually } from '../support/wait';
import { startProcess } from './server-process';

const LONG = { timeout: 120_000 };
const createCharacter = (name: string) => `mutation { createCharacter(input: { name: "${name}" }) { name } }`;

/** Holds up every request that creates a character. */
async function lockCharacters(databaseUrl: string) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('BEGIN; LOCK TABLE "Character" IN EXCLUSIVE MODE');
  const waiting = `SELECT FROM pg_locks WHERE relation = '"Character"'::regclass AND NOT granted`;
  return {
    untilWaitedFor: (count: number) =>
      eventually(async () => expect((await client.query(waiting)).rowCount).toBe(count)),
    release: () => client.query('COMMIT'),
  };
}

/** A connection that the client would keep for ever. */
async function openConnection(url: string, request = '') {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  socket.write(request);
  if (request) await once(socket, 'data');
  const closed = once(socket.resume(), 'close');
  // One that arrives just as the server stops listening is reset, and nobody waits for its end.
  closed.catch(() => undefined);
  return { closed };
}

test('SIGTERM turns readiness off, finishes what is under way, and then closes every connection', LONG, async () => {
  const storage = await createStorage();
  const server = await startProcess(storage, { env: { SHUTDOWN_DELAY_SECONDS: '2', SHUTDOWN_TIMEOUT_SECONDS: '600' } });
  const [overHttp, overSocket] = [await newGuest(server), await newGuest(server)];
  const socket = await listen(server, overSocket.token);
  const unused = await openConnection(server.url);
  const keptAlive = await openConnection(server.url, 'GET /health/live HTTP/1.1\r\nHost: localhost\r\n\r\n');
  const lock = await lockCharacters(storage.databaseUrl);
  const underWay = Promise.all([overHttp.raw(createCharacter('Ada')), socket.query(createCharacter('Bo'))]);
  await lock.untilWaitedFor(2);

  const ended = server.stop('SIGTERM');
  await eventually(async () => expect(await server.readiness()).toBe(503));
  const meanwhile = await overHttp.raw('{ mallPrices { id } }');
  expect([meanwhile.status, meanwhile.headers.get('connection')]).toEqual([200, 'close']);

  await eventually(() => expect(openConnection(server.url)).rejects.toThrow(/ECONNREFUSED/));
  const [tooLate] = await socket.query('{ me { id } }').catch((errors) => errors);
  expect(tooLate).toMatchObject({ message: expect.stringMatching(/stopping/), extensions: { code: 'UNAVAILABLE' } });
  await lock.release();
  const [response, result] = await underWay;
  expect([response.body.data, result.data]).toEqual(['Ada', 'Bo'].map((name) => ({ createCharacter: { name } })));
  expect(response.headers.get('connection')).toBe('close');

  expect(await socket.untilClosed()).toMatchObject({ code: 1001 });
  await Promise.all([unused.closed, keptAlive.closed]);
  const { status, output } = await ended;
  expect([status, output.match(/^\{.*/gm)]).toEqual([0, null]);
  expect(await runSql(storage.databaseUrl, 'SELECT FROM "Presence" WHERE "connectedUntil" > now()')).toEqual([]);
});

test('a request that outlasts the timeout is cut off, and leaves nothing behind', LONG, async () => {
  const storage = await createStorage();
  const server = await startProcess(storage, { env: { SHUTDOWN_TIMEOUT_SECONDS: '1' } });
  const player = await newGuest(server);
  const lock = await lockCharacters(storage.databaseUrl);
  const stuck = player.raw(createCharacter('Ada')).catch(() => 'cut off');
  await lock.untilWaitedFor(1);

  const { status, output } = await server.stop('SIGTERM');
  expect([status, await stuck]).toEqual([0, 'cut off']);
  expect(output).toContain('SHUTDOWN_TIMEOUT_SECONDS');
  await lock.release();
  expect(await runSql(storage.databaseUrl, 'SELECT FROM "Character"')).toEqual([]);
});

const hasIpv6 = Object.values(networkInterfaces()).some((list) => list?.some(({ address }) => address === '::1'));

const TWO_LOCALHOSTS = ['--import', new URL('two-localhosts.mjs', import.meta.url).href];

test.runIf(hasIpv6)('with HOST=localhost, another program on its second address stops the start', LONG, async () => {
  const port = await freePort();
  const other = createServer().listen(port, '::1');
  onTestFinished(() => void other.close());
  const options = { env: { HOST: 'localhost', PORT: String(port) }, nodeArgs: TWO_LOCALHOSTS };
  await expect(startProcess(await createStorage(), options)).rejects.toThrow(`Port ${port} is already in use`);
});

test.runIf(hasIpv6)('with HOST=localhost, a stop waits for requests on both of its addresses', LONG, async () => {
  const storage = await createStorage();
  const server = await startProcess(storage, {
    env: { HOST: 'localhost' },
    nodeArgs: TWO_LOCALHOSTS,
  });
  const { token } = await newGuest(server);
  const overIpv6 = new Client(() => `http://[::1]:${new URL(server.url).port}/graphql`, token);
  const lock = await lockCharacters(storage.databaseUrl);
  const underWay = overIpv6.query(createCharacter('Ada')).catch(() => 'cut off');
  await lock.untilWaitedFor(1);

  const ended = server.stop('SIGTERM');
  await eventually(() => expect(openConnection(server.url)).rejects.toThrow(/ECONNREFUSED/));
  await eventually(() => expect(overIpv6.query('{ __typename }')).rejects.toThrow());
  await lock.release();
  expect(await underWay).toEqual({ createCharacter: { name: 'Ada' } });
  expect(await ended).toMatchObject({ status: 0 });
});
