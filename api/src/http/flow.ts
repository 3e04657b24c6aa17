import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { markLongNumbers } from '../../../common/long-numbers';
import { SECOND } from '../core/clock';
import { SMALL, type Load } from '../core/load';
import { LIMITS } from '../graphql/limits';

const MOST_PIPELINED = 64;
/** A reader that takes nothing of a large answer for so long is cut off. */
const STALLED_AFTER = 30 * SECOND;
/** An empty list takes two characters in JSON, and far more once it is parsed. */
const BYTES_PER_CONTAINER = 64;

/** A JSON body, which is parsed only when its route has room for it. */
class Unparsed {
  constructor(
    readonly text: string,
    readonly parse: () => Promise<unknown>,
  ) {}
}

/** Runs `work`, which parses this JSON and keeps the result until it ends. */
export function withRoomFor<Result>(load: Load, json: string, work: () => Promise<Result>): Promise<Result> {
  if (json.length <= SMALL) return work();
  const containers = json.length - json.replace(/[[{]+/g, '').length;
  return load.requests.take({ cost: 2 * json.length + BYTES_PER_CONTAINER * containers, holds: json.length }, work);
}

/** A route reads `request.body` only within this. */
export function withBody<Result>(load: Load, request: FastifyRequest, work: () => Promise<Result>): Promise<Result> {
  const { body } = request;
  if (!(body instanceof Unparsed)) return work();
  return withRoomFor(load, body.text, async () => {
    request.body = await body.parse();
    // An answer may wait for its reader for long, and the request with it.
    return work().finally(() => (request.body = undefined));
  });
}

/**
 * Starts the requests of one turn of the event loop together, once all have been read. Each step then runs for all of
 * them in a row, from the processor's caches, which reading and writing a socket in between would empty.
 */
function startingTogether(): (start: () => void) => void {
  const arrived: (() => void)[] = [];
  const startAll = () => {
    for (const start of arrived.splice(0)) start();
  };
  return (start) => {
    if (arrived.push(start) === 1) setImmediate(startAll);
  };
}

/** Requests that share a connection run one after another, so that one reader has one answer waiting. */
function takeInOrder(http: FastifyInstance): void {
  const startSoon = startingTogether();
  const waiting = new WeakMap<Socket, number>();
  const count = (socket: Socket, change: number) => waiting.set(socket, (waiting.get(socket) ?? 0) + change);
  http.addHook('onRequest', ({ raw: { socket } }, { raw: response }, done) => {
    if (response.socket) {
      startSoon(done);
      return;
    }
    if (waiting.get(socket) === MOST_PIPELINED) return void socket.destroy();
    count(socket, 1);
    response.once('socket', () => {
      count(socket, -1);
      // Not at once, since Node has not finished handing the connection over.
      startSoon(done);
    });
  });
}

function deferParsing(http: FastifyInstance, load: Load): void {
  const parseJson = http.getDefaultJsonParser('error', 'error');
  http.addContentTypeParser('application/json', { parseAs: 'string' }, (request, text: string, done) => {
    const parse = () =>
      new Promise((resolve, reject) => {
        void parseJson(request, markLongNumbers(text), (error, body) => (error ? reject(error) : resolve(body)));
      });
    done(null, new Unparsed(text, parse));
  });
  http.addHook('preParsing', (request, _reply, payload, done) => {
    const { raw, headers } = request;
    const bytes = headers['transfer-encoding'] ? LIMITS.bodyBytes : Number(headers['content-length']);
    // A route that takes larger files has checked its caller by now.
    if (bytes > SMALL && bytes <= LIMITS.bodyBytes && request.routeOptions.bodyLimit === LIMITS.bodyBytes) {
      const release = load.unread.hold(raw, bytes, () => raw.socket.destroy());
      raw.once('end', release).once('close', release);
    }
    done(null, payload);
  });
}

function watchReaders(http: FastifyInstance, load: Load): void {
  http.decorateReply('holdUntilSent', function (this: FastifyReply, body: string | Buffer) {
    const { raw } = this;
    if (body.length <= SMALL || raw.destroyed || raw.writableFinished) return;
    const drop = () => void raw.destroy();
    const release = load.unsent.hold(typeof body === 'string' ? raw : body, body.length, drop);
    raw.setTimeout(STALLED_AFTER, drop).once('close', release);
  });
  http.addHook('onSend', (request, reply, payload, done) => {
    // An export may be larger than the whole allowance.
    const isStaff = ['STAFF', 'API_KEY'].includes(request.trace.actor?.kind ?? '');
    if (!isStaff && (typeof payload === 'string' || Buffer.isBuffer(payload))) reply.holdUntilSent(payload);
    done(null, payload);
  });
}

/** Bounds what the server holds for connections that send or read slowly, or send much at once. */
export function controlFlow(http: FastifyInstance, load: Load): void {
  takeInOrder(http);
  deferParsing(http, load);
  watchReaders(http, load);
}
