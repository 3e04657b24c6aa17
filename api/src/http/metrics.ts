import { setTimeout as delay } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND } from '../core/clock';
import { equalInConstantTime } from '../core/crypto';
import { Refusal } from '../core/errors';
import { say } from '../core/messages';
import type { Services } from '../core/services';
import { countOpenJobs } from '../features/operations/jobs';
import { bearerToken } from '../graphql/context';
import type { Trace } from '../graphql/trace';
import { ROUTINE } from '../routing';
import { callerOf } from './caller';
import type { Answered } from './monitor';

/** A scrape matters most while the database is in trouble, so it does not wait long for it. */
const DATABASE_PATIENCE = 3 * SECOND;

/** This process's Prometheus metrics. Every label's values come from the code or the schema, never from a caller. */
export class Metrics {
  /** Set by whoever serves the sockets. */
  openSockets = () => 0;
  private readonly registry = new Registry();
  private readonly requests = new Counter(
    this.named('requests_total', 'Requests and socket operations answered.', ['route', 'transport', 'field', 'status']),
  );
  private readonly durations = new Histogram({
    ...this.named('request_duration_seconds', 'The time to answer.', ['route', 'field']),
    buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
  });
  private readonly errors = new Counter(this.named('errors_total', 'Errors in answers.', ['route', 'code']));
  private readonly sockets = new Gauge(this.named('sockets', 'Open WebSockets.'));
  private readonly liveVersion = new Gauge(this.named('live_version', 'The release that this process serves.'));
  private readonly databaseUp = new Gauge(this.named('database_up', '1 if the database answered this scrape.'));
  private readonly pool = new Gauge(this.named('pool_connections', 'The PostgreSQL pool.', ['state']));
  private readonly jobs = new Gauge(this.named('jobs', 'Unfinished jobs of all processes.', ['kind', 'state']));

  constructor(
    private readonly services: Services,
    private readonly token: string,
  ) {
    collectDefaultMetrics({ register: this.registry });
  }

  count({ route, method, status, milliseconds }: Answered, { field = '', errors = [] }: Trace): void {
    this.requests.inc({ route, transport: method === 'WS' ? 'socket' : 'http', field, status });
    this.durations.observe({ route, field }, milliseconds / SECOND);
    for (const code of errors) this.errors.inc({ route, code });
  }

  addRoute(http: FastifyInstance): void {
    http.get('/metrics', ROUTINE, async (request, reply) => {
      if (!equalInConstantTime(bearerToken(callerOf(this.services, request, reply)) ?? '', this.token)) {
        throw new Refusal('UNAUTHENTICATED', say('sendMetricsToken'));
      }
      await this.readGauges();
      const text = await this.registry.metrics();
      return reply.type(this.registry.contentType).header('cache-control', 'no-store').send(text);
    });
  }

  private async readGauges(): Promise<void> {
    const { db, content } = this.services;
    this.sockets.set(this.openSockets());
    this.liveVersion.set(content.live.version);
    for (const [state, count] of Object.entries(db.poolUse?.() ?? {})) this.pool.set({ state }, count);

    const counts = await Promise.race([
      countOpenJobs(this.services).catch(() => undefined),
      delay(DATABASE_PATIENCE, undefined, { ref: false }),
    ]);
    this.databaseUp.set(counts ? 1 : 0);
    this.jobs.reset();
    for (const { kind, state, count } of counts ?? []) this.jobs.set({ kind, state: state.toLowerCase() }, count);
  }

  private named<Label extends string>(name: string, help: string, labelNames: Label[] = []) {
    return { name: `castellan_${name}`, help, labelNames, registers: [this.registry] };
  }
}
