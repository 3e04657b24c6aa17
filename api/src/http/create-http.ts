import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import Fastify, { type FastifyInstance } from 'fastify';
import { MINUTE } from '../core/clock';
import { Refusal } from '../core/errors';
import { isDeeperThan } from '../core/json';
import type { Services } from '../core/services';
import { MAX_REQUEST_DEPTH } from '../graphql/admission';
import { LIMITS } from '../graphql/limits';
import { AdminFiles } from './admin-files';
import { addAdventureRoute } from './adventure-route';
import { consoleRoutes, samplePictureRoutes } from './console-routes';
import { addContentRoutes } from './content-routes';
import { handleErrors, sendError } from './error-handler';
import { addGraphQLRoute, type GraphQLEndpoint } from './graphql-route';
import { addLevelListRoute } from './level-list-route';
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

async function gameRoutes(http: FastifyInstance, services: Services, game: GraphQLEndpoint): Promise<void> {
  const { corsOrigins } = services.config;
  await http.register(cors, {
    origin: corsOrigins.includes('*') ? '*' : corsOrigins,
    methods: ['GET', 'POST'],
    exposedHeaders: ['Date', 'ETag', 'Retry-After'],
    maxAge: 7200,
  });
  http.addHook('onRequest', (_request, reply, done) => {
    void reply.headers({ date: services.clock.now().toUTCString(), 'x-content-type-options': 'nosniff' });
    done();
  });

  const cache = new PublishedCache();
  addGraphQLRoute(http, '/graphql', services, game, cache);
  addSocketRoute(http, services, game);
  addContentRoutes(http, services, cache);
  addLevelListRoute(http, services, cache);
  addAdventureRoute(http, services, game.authenticate);
  addPictureRoute(http, services);
  await http.register(samplePictureRoutes);
}

async function adminRoutes(http: FastifyInstance, services: Services, admin: GraphQLEndpoint): Promise<void> {
  await http.register(cookie);
  http.addHook('onRequest', (request, _reply, done) => {
    refuseCrossSite(request, services.publicUrl());
    done();
  });
  addGraphQLRoute(http, '/admin/graphql', services, admin);
  await http.register((scope, _options, done) => {
    const files = new AdminFiles(scope, services, admin.authenticate);
    addTransferRoutes(scope, services, files);
    addPictureUploadRoute(scope, services, files);
    done();
  });
}

export async function createHttp(services: Services, { admin, game }: Endpoints): Promise<FastifyInstance> {
  const http = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 2 * MINUTE,
    trustProxy: proxyTrust(services.config),
    genReqId: () => randomUUID(),
    frameworkErrors: (error, request, reply) => void sendError(services.log, error, request, reply),
  });
  handleErrors(http, services.log);
  http.addHook('preValidation', ({ body }, _reply, done) => {
    const isTooDeep = !Buffer.isBuffer(body) && isDeeperThan(body, MAX_REQUEST_DEPTH);
    done(isTooDeep ? new Refusal('BAD_USER_INPUT', 'The body of the request is nested too deeply.') : undefined);
  });

  http.get('/health/live', () => ({ status: 'ok' }));
  http.get('/health/ready', async () => {
    await services.db.client.$executeRaw`SELECT 1`;
    return { status: 'ok' };
  });
  await http.register((scope) => gameRoutes(scope, services, game));
  await http.register((scope) => adminRoutes(scope, services, admin));
  await http.register(consoleRoutes);
  return http;
}
