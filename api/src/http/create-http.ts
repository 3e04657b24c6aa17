import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import Fastify, { type FastifyInstance } from 'fastify';
import { MINUTE } from '../core/clock';
import type { Services } from '../core/services';
import { LIMITS } from '../graphql/limits';
import { AdminFiles } from './admin-files';
import { addAdventureRoute } from './adventure-route';
import { addBackupRoute } from './backup-route';
import { consoleRoutes, samplePictureRoutes } from './console-routes';
import { addContentRoutes } from './content-routes';
import { Drain, STOPPING } from './drain';
import { handleErrors, sendError } from './error-handler';
import { exampleGameRoutes } from './example-game-routes';
import { addGraphQLRoute, type GraphQLEndpoint } from './graphql-route';
import { addLevelListRoute } from './level-list-route';
import { Monitor, ROUTINE } from './monitor';
import { addPictureRoute, addPictureUploadRoute } from './picture-routes';
import { PublishedCache } from './published-cache';
import { refuseCrossSite } from './same-origin';
import { addSocketRoute } from './socket-route';
import { addTransferRoutes } from './transfer-routes';
import { proxyTrust } from './trusted-proxies';

export interface Endpoints {
  admin: GraphQLEndpoint;
  game: GraphQLEndpoint;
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
  game: GraphQLEndpoint,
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
  http.addHook('onRequest', (_request, reply, done) => {
    void reply.headers({ date: services.clock.now().toUTCString(), ...API_HEADERS });
    done();
  });

  const cache = new PublishedCache();
  addGraphQLRoute(http, '/graphql', services, game, cache);
  addSocketRoute(http, services, game, monitor, drain);
  addContentRoutes(http, services, cache);
  addLevelListRoute(http, services, cache);
  addAdventureRoute(http, services, game.authenticate);
  addPictureRoute(http, services);
  await http.register(samplePictureRoutes);
}

async function adminRoutes(http: FastifyInstance, services: Services, admin: GraphQLEndpoint): Promise<void> {
  await http.register(cookie);
  http.addHook('onRequest', (request, reply, done) => {
    void reply.headers({ ...API_HEADERS, 'cross-origin-resource-policy': 'same-origin' });
    refuseCrossSite(request, services.adminUrl());
    done();
  });
  addGraphQLRoute(http, '/admin/graphql', services, admin);
  await http.register((scope, _options, done) => {
    const files = new AdminFiles(scope, services, admin.authenticate);
    addTransferRoutes(scope, services, files);
    addPictureUploadRoute(scope, services, files);
    addBackupRoute(scope, services, files);
    done();
  });
}

function createServer(services: Services, monitor: Monitor, drain: Drain): FastifyInstance {
  const http = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 2 * MINUTE,
    // By the time it closes, the drain has waited for every request that it was going to.
    forceCloseConnections: true,
    return503OnClosing: false,
    trustProxy: proxyTrust(services.config),
    genReqId: () => randomUUID(),
    frameworkErrors: (error, request, reply) => void sendError(services.log, error, request, reply),
  });
  handleErrors(http, services.log);
  monitor.watch(http);
  drain.watch(http);

  http.get('/health/live', ROUTINE, () => ({ status: 'ok' }));
  http.get('/health/ready', ROUTINE, async () => {
    if (drain.phase !== 'serving') throw STOPPING;
    await services.db.client.$executeRaw`SELECT 1`;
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
  await http.register((scope) => exampleGameRoutes(scope, services));

  const forStaff = adminPort === undefined ? http : createServer(services, monitor, drain);
  await forStaff.register((scope) => adminRoutes(scope, services, admin));
  await forStaff.register(consoleRoutes);
  metrics?.addRoute(forStaff);
  if (forStaff === http) return { main: http, drain };

  // The console shows pictures by their paths.
  addPictureRoute(forStaff, services);
  await forStaff.register(samplePictureRoutes);
  return { main: http, admin: forStaff, drain };
}
