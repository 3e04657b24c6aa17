import type { ServerResponse } from 'node:http';
import { Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../core/errors';
import { say } from '../core/messages';

const CHECK_INTERVAL_MS = 10;

export const STOPPING = new Refusal('UNAVAILABLE', say('stopping'), { retryAfterSeconds: 1 });

/**
 * Knows what work is under way, so that a stop can wait for it. Node's own `close` would cut off an answer that a slow
 * client is still reading, and wait for a kept-alive connection until that times out.
 */
export class Drain {
  /** `leaving` still serves everything, but is not ready and keeps no connection alive. */
  phase: 'serving' | 'leaving' | 'closing' = 'serving';
  private readonly servers: Server[] = [];
  /**
   * With the response that each is sending. A set of responses would be rebuilt all the time, and V8 keeps what its
   * discarded tables held until a full collection.
   */
  private readonly connections = new Map<Socket, ServerResponse | undefined>();
  private operations = 0;

  watch(http: FastifyInstance): void {
    const { connections } = this;
    function forget(this: ServerResponse) {
      const { socket } = this.req;
      if (connections.get(socket) === this) connections.set(socket, undefined);
    }
    function remember(this: ServerResponse) {
      const { socket } = this.req;
      if (connections.has(socket)) connections.set(socket, this.on('close', forget));
    }
    this.servers.push(http.server);
    http.server.on('connection', (socket: Socket) => {
      connections.set(
        socket.on('close', () => connections.delete(socket)),
        undefined,
      );
    });
    http.addHook('onRequest', (_request, { raw }, done) => {
      if (this.phase !== 'serving') raw.shouldKeepAlive = false;
      // A pipelined response has no socket until its turn, and never closes if that does not come.
      if (raw.socket) remember.call(raw);
      else raw.once('socket', remember);
      done();
    });
  }

  /** For work that has no HTTP response. */
  async track<Result>(work: Promise<Result> | Result): Promise<Result> {
    this.operations++;
    try {
      return await work;
    } finally {
      this.operations--;
    }
  }

  leave(): void {
    if (this.phase === 'serving') this.phase = 'leaving';
    for (const response of this.responses) response.shouldKeepAlive = false;
  }

  /** Takes no more connections, and waits. Answers how many requests were still under way when time ran out. */
  async finish(timeoutMs: number): Promise<number> {
    this.leave();
    this.phase = 'closing';
    for (const server of this.servers) Server.prototype.close.call(server);
    const deadline = performance.now() + timeoutMs;
    while (this.underWay > 0 && performance.now() < deadline) await sleep(CHECK_INTERVAL_MS);
    return this.underWay;
  }

  private get responses(): ServerResponse[] {
    return [...this.connections.values()].filter((response) => response !== undefined);
  }

  private get underWay(): number {
    return this.responses.length + this.operations;
  }
}
