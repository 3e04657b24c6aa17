import type { FastifyInstance } from 'fastify';
import type { Logger } from '../core/log';
import type { Trace } from '../graphql/trace';
import type { Metrics } from './metrics';

declare module 'fastify' {
  interface FastifyRequest {
    trace: Trace;
  }
  interface FastifyContextConfig {
    /** See `Trace.routine`. */
    routine?: boolean;
  }
}

/** A request or a socket's operation that has been answered. */
export interface Answered {
  requestId: string;
  /** `WS` for a socket. */
  method: string;
  /** The route's pattern. The address itself may hold variables. */
  route: string;
  status: number;
  milliseconds: number;
}

/** Tells the log and the metrics of every answer. */
export class Monitor {
  constructor(
    private readonly log: Logger,
    readonly metrics?: Metrics,
  ) {}

  record(answered: Answered, trace: Trace): void {
    this.metrics?.count(answered, trace);
    const { operationName, field, actor, errors, routine } = trace;
    const level = routine && answered.status < 400 && !errors ? 'debug' : 'info';
    if (!this.log.isLevelEnabled(level)) return;

    const { requestId, method, route, status, milliseconds } = answered;
    const durationMs = Math.round(milliseconds * 10) / 10;
    const who = actor && actor.kind !== 'ANONYMOUS' ? { actorKind: actor.kind, actorId: actor.id } : undefined;
    const codes = errors && [...new Set(errors)];
    const line = { requestId, method, route, operationName, field, status, durationMs, errors: codes, ...who };
    this.log[level](line, 'Request');
  }

  watch(http: FastifyInstance): void {
    http.decorateRequest('trace');
    http.addHook('onRequest', (request, reply, done) => {
      request.trace = {};
      void reply.header('x-request-id', request.id);
      done();
    });
    http.addHook('onResponse', ({ id, method, routeOptions, trace }, reply, done) => {
      const { url: route = 'unmatched', config } = routeOptions;
      trace.routine ??= config.routine ?? method === 'OPTIONS';
      this.record({ requestId: id, method, route, status: reply.statusCode, milliseconds: reply.elapsedTime }, trace);
      done();
    });
  }
}
