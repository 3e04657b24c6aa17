import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ANONYMOUS, requirePermission, requireSignedIn } from '../core/actor';
import { Refusal, StartupError } from '../core/errors';
import { say } from '../core/messages';
import type { Services } from '../core/services';
import { createContext, type Authenticate, type Context } from '../graphql/context';
import { passGate } from '../graphql/gate';
import { ReadyResponse, type Files, type Route } from '../routing';
import { callerOf } from './caller';
import { withBody } from './flow';
import { publishedContext } from './published-context';

/** Where a route is served. Pictures are served to both the game and the console. */
type Place = 'game' | 'picture' | 'page' | 'admin';

function placeOf({ access }: Route | Files): Place {
  if (access === 'published' || access === 'player') return 'game';
  return access === 'picture' || access === 'page' ? access : 'admin';
}

function addRoute(http: FastifyInstance, services: Services, authenticate: Authenticate, route: Route): void {
  const { method, path, access, fileBytes } = route;
  if ((placeOf(route) === 'admin') !== path.startsWith('/admin/')) {
    throw new StartupError(`The route ${path} must need a permission if, and only if, it is under /admin/.`);
  }

  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<Context> {
    const caller = callerOf(services, request, reply);
    if (access === 'published') return publishedContext(services, caller, reply);
    if (access === 'picture') return { ...services.scopeFor(ANONYMOUS), services, actor: ANONYMOUS, caller };

    void reply.header('cache-control', 'no-store');
    const context = await createContext(services, authenticate, caller);
    if (access === 'player') {
      requireSignedIn(context.actor);
      passGate(context);
    } else requirePermission(context.actor, access);
    return context;
  }

  // Before any of a file is read.
  const admitted = new WeakMap<FastifyRequest, Context>();
  if (fileBytes) {
    http.removeAllContentTypeParsers();
    http.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    http.addHook('onRequest', async (request, reply) => {
      admitted.set(request, await admit(request, reply));
      if (Number(request.headers['content-length']) > fileBytes) {
        const message = say('uploadTooLarge', { limit: Math.floor(fileBytes / 2 ** 20) });
        throw new Refusal('BAD_USER_INPUT', message);
      }
    });
  }

  http.route({
    method,
    url: path,
    bodyLimit: fileBytes,
    config: { routine: access === 'published' || access === 'picture' || undefined },
    async handler(request, reply) {
      const context = admitted.get(request) ?? (await admit(request, reply));
      const answer = await withBody(services.load, request, async () => await route.answer(context, request, reply));
      return answer instanceof ReadyResponse ? answer.send(request, reply) : answer;
    },
  });
}

/** Each gets a scope of its own, so that its parsers and plugins reach no other. */
export async function addFeatureRoutes(
  http: FastifyInstance,
  services: Services,
  authenticate: Authenticate,
  place: Place,
): Promise<void> {
  for (const route of services.features.flatMap(({ routes = [] }) => routes)) {
    if (placeOf(route) !== place) continue;
    await http.register(async (scope) => {
      if ('serve' in route) await route.serve(scope, services, (request, reply) => callerOf(services, request, reply));
      else addRoute(scope, services, authenticate, route);
    });
  }
}
