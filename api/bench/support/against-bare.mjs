import { fork } from 'node:child_process';
import { once } from 'node:events';
import { request as send } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { compareRates, median } from './figures.mjs';
import { runWrk } from './wrk.mjs';

const CONNECTIONS = 32;

/**
 * Compares one request's throughput with that of a bare server sending the same bytes. The two take turns, and swap
 * places each round, so that whatever else the machine is doing falls on both.
 */
export async function againstBare({ name, target, ...request }, { rounds, seconds }) {
  const answer = await capture(request);
  const bare = fork(new URL('bare-server.mjs', import.meta.url), { serialization: 'advanced' });
  try {
    bare.send(answer);
    const [port] = await once(bare, 'message');
    const sides = [request, { ...request, url: `http://127.0.0.1:${port}/` }].map((request) => ({
      request,
      runs: [],
    }));
    for (const side of sides) await load(side.request, 1, answer);
    for (let round = 0; round < rounds; round++) {
      for (const side of round % 2 ? sides.toReversed() : sides) {
        side.runs.push(await load(side.request, seconds, answer));
      }
    }

    const [ours, theirs] = sides.map(({ runs }) => runs.map(({ rate }) => rate));
    return {
      name,
      KB: Math.round(answer.bytes.length / 1000),
      'req/s': Math.round(median(ours)),
      'p99, ms': Math.round(median(sides[0].runs.map(({ p99 }) => p99))),
      'bare req/s': Math.round(median(theirs)),
      ...compareRates(ours, theirs, target),
    };
  } finally {
    bare.kill();
  }
}

/** The body as it crosses the wire; `fetch` would decompress it. */
async function capture({ url, method, headers, body }) {
  const [response] = await once(send(url, { method, headers }).end(body), 'response');
  const bytes = await buffer(response);
  const { 'content-type': type, 'content-encoding': encoding } = response.headers;
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}: ${bytes}`);
  if (encoding !== headers['accept-encoding']) throw new Error(`${url} answered in the encoding ${encoding}.`);
  return {
    bytes,
    headers: {
      'content-type': type,
      'content-length': bytes.length,
      ...(encoding && { 'content-encoding': encoding }),
    },
  };
}

async function load({ url, ...request }, seconds, { bytes }) {
  const run = await runWrk(url, [request], { connections: CONNECTIONS, seconds });
  // A GraphQL error has status 200, but is far shorter than the real answer.
  if (run.bytesEach < bytes.length) throw new Error(`${url} gave short answers under load.`);
  return run;
}
