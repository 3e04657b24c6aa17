import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

export const FAULTS = ['dropRequest', 'dropResponse', 'badGateway', 'delay', 'repeat', 'repeatLater'] as const;
export type Fault = (typeof FAULTS)[number] | 'hang' | 'loginPage' | undefined;

/** The same numbers in [0, 1) for the same seed. */
export function seeded(seed: number) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** A bad network in front of a test's server, on a free loopback port. It closes with the test. */
export async function startProxy(target: string) {
  const sockets = new Set<{ destroy(): void }>();
  const late: Promise<unknown>[] = [];
  const proxy = {
    url: '',
    /** Every HTTP request, with the name of its operation or else its path. */
    seen: [],
    upgrades: 0,
    /** Faults for the next requests of that name, in order. */
    planned: {} as Record<string, Fault[]>,
    /** For the requests with no planned fault. */
    otherwise: (): Fault => undefined,
    refusesSockets: false,
    named: (name: string) => proxy.seen.filter((request) => request.name === name),
    cutSockets: () => sockets.forEach((socket) => socket.destroy()),
    settled: () => Promise.all(late),
  };

  const server = createServer(async (request, response) => {
    const body = String(await buffer(request));
    const { query, variables } = JSON.parse(body || '{}');
    const name = query ? /^\w* ?(\w*)/.exec(query)[1] : request.url.split('?')[0];
    const fault = proxy.planned[name]?.shift() ?? proxy.otherwise();
    const entry = { name, url: request.url, headers: request.headers, variables, fault, answer: '' };
    proxy.seen.push(entry);

    async function forward() {
      const { host, connection, ...headers } = request.headers;
      const answer = await fetch(target + request.url, { method: request.method, headers, body: body || undefined });
      return { status: answer.status, date: answer.headers.get('date'), text: await answer.text() };
    }

    if (fault === 'hang') return;
    if (fault === 'dropRequest') return void response.destroy();
    if (fault === 'loginPage') return void response.end('<h1>Sign in to the hotel network</h1>');
    if (fault === 'delay') await sleep(25);
    if (fault === 'repeatLater') late.push(sleep(30).then(forward));
    const answers = await Promise.all(fault === 'repeat' ? [forward(), forward()] : [forward()]).catch(() => []);
    const answer = answers.at(-1);
    if (!answer || fault === 'dropResponse') return void response.destroy();
    if (fault === 'badGateway') return void response.writeHead(502).end('<h1>Bad gateway</h1>');
    entry.answer = answer.text;
    response.writeHead(answer.status, { date: answer.date }).end(answer.text);
  });

  server.on('upgrade', (request, socket) => {
    proxy.upgrades++;
    if (proxy.refusesSockets) return void socket.destroy();
    const { hostname, port } = new URL(target);
    const upstream = connect(Number(port), hostname);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.pipe(upstream).pipe(socket);
    for (const end of [socket, upstream]) sockets.add(end.on('error', () => end.destroy()));
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(async () => {
    await Promise.allSettled(late);
    proxy.cutSockets();
    server.close().closeAllConnections();
  });
  return proxy;
}
