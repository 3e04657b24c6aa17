import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import Fastify, { type FastifyInstance } from 'fastify';
import { MINUTE, SECOND } from '../core/clock';
import type { Services } from '../core/services';
import { LIMITS } from '../graphql/limits';
import { ROUTINE } from '../routing';
import { consoleRoutes } from './console-routes';
import { Drain, STOPPING } from './drain';
import type { Endpoint } from './endpoint';
import { handleErrors, sendError } from './error-handler';
import { addFeatureRoutes } from './feature-routes';
import { controlFlow } from './flow';
import { addGraphQLRoute } from './graphql-route';
import { Monitor } from './monitor';
import { refuseCrossSite } from './same-origin';
import { addSocketRoute } from './socket-route';
import { proxyTrust } from './trusted-proxies';
import { OnlyWebSocketUpgrades } from './upgrades';

export interface Endpoints {
  admin: Endpoint;
  game: Endpoint;
}

export interface Servers {
  main: FastifyInstance;
  /** With `ADMIN_PORT`: the console, the admin API and the metrics, none of which `main` then serves. */
  admin?: FastifyInstance;
  drain: Drain;
}

/** Whatever an API's answer holds, a browser runs none of it. */
const API_HEADERS = {
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
};

async function gameRoutes(
  http: FastifyInstance,
  services: Services,
  game: Endpoint,
  monitor: Monitor,
  drain: Drain,
): Promise<void> {
  const { corsOrigins } = services.config;
  await http.register(cors, {
    origin: corsOrigins.includes('*') ? '*' : corsOrigins,
    methods: ['GET', 'POST'],
    exposedHeaders: ['Date', 'ETag', 'Retry-After', 'X-Request-Id'],
    maxAge: 7200,
  });
  // Writing a date takes a tenth of the time of a request for content.
  let latest = { second: NaN, headers: {} };
  http.addHook('onRequest', (_request, reply, done) => {
    const now = services.clock.now();
    const second = Math.floor(now.getTime() / SECOND);
    if (second !== latest.second) latest = { second, headers: { date: now.toUTCString(), ...API_HEADERS } };
    void reply.headers(latest.headers);
    done();
  });

  addGraphQLRoute(http, '/graphql', services, game);
  addSocketRoute(http, services, game, monitor, drain);
  await addFeatureRoutes(http, services, game.authenticate, 'game');
  await addFeatureRoutes(http, services, game.authenticate, 'picture');
}

async function adminRoutes(http: FastifyInstance, services: Services, admin: Endpoint): Promise<void> {
  await http.register(cookie);
  http.addHook('onRequest', (request, reply, done) => {
    void reply.headers({ ...API_HEADERS, 'cross-origin-resource-policy': 'same-origin' });
    refuseCrossSite(request, services.adminUrl());
    done();
  });
  addGraphQLRoute(http, '/admin/graphql', services, admin);
  await addFeatureRoutes(http, services, admin.authenticate, 'admin');
}

/** No route has a JSON schema, and Fastify's own compilers for them take a twentieth of a start to load. */
const withoutSchemas = () => (): never => {
  throw new Error('Routes check their own input.');
};

function createServer(services: Services, monitor: Monitor, drain: Drain): FastifyInstance {
  const http = Fastify({
    http: { IncomingMessage: OnlyWebSocketUpgrades },
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 2 * MINUTE,
    // By the time it closes, the drain has waited for every request that it was going to.
    forceCloseConnections: true,
    return503OnClosing: false,
    trustProxy: proxyTrust(services.config),
    schemaController: { compilersFactory: { buildValidator: withoutSchemas, buildSerializer: withoutSchemas } },
    genReqId: () => randomUUID(),
    frameworkErrors: (error, request, reply) => void sendError(services.log, error, request, reply),
  });
  handleErrors(http, services.log);
  monitor.watch(http);
  drain.watch(http);
  controlFlow(http, services.load);

  http.get('/health/live', ROUTINE, () => ({ status: 'ok' }));
  http.get('/health/ready', ROUTINE, async () => {
    if (drain.phase !== 'serving') throw STOPPING;
    await services.db.client.exec`SELECT 1`;
    return { status: 'ok' };
  });
  return http;
}

export async function createHttp(services: Services, { admin, game }: Endpoints): Promise<Servers> {
  const { metricsToken, adminPort } = services.config;
  const metrics = metricsToken ? new (await import('./metrics')).Metrics(services, metricsToken) : undefined;
  const monitor = new Monitor(services.log, metrics);
  const drain = new Drain();
  const http = createServer(services, monitor, drain);
  await http.register((scope) => gameRoutes(scope, services, game, monitor, drain));
  await addFeatureRoutes(http, services, game.authenticate, 'page');

  const forStaff = adminPort === undefined ? http : createServer(services, monitor, drain);
  await forStaff.register((scope) => adminRoutes(scope, services, admin));
  await forStaff.register(consoleRoutes);
  metrics?.addRoute(forStaff);
  if (forStaff === http) return { main: http, drain };

  // The console shows pictures by their paths.
  await addFeatureRoutes(forStaff, services, game.authenticate, 'picture');
  return { main: http, admin: forStaff, drain };
}
