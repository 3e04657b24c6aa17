import { HeaderMap, type ApolloServer } from '@apollo/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { ANONYMOUS } from '../core/actor';
import { isJsonObject } from '../core/json';
import type { Services } from '../core/services';
import { Admission } from '../graphql/admission';
import { createContext, type Authenticate, type Context } from '../graphql/context';
import { traceOperation } from '../graphql/trace';
import { callerOf } from './caller';
import type { PublishedCache } from './published-cache';
import { ReadyResponse } from './ready-response';
import { servedRelease } from './served-release';

export interface GraphQLEndpoint {
  schema: GraphQLSchema;
  apollo: ApolloServer<Context>;
  authenticate: Authenticate;
}

interface Answer {
  status: number;
  headers: HeaderMap;
  body: string;
}

const searchOf = ({ url }: FastifyRequest) => (url.includes('?') ? url.slice(url.indexOf('?')) : '');

function parseOrNull(json: string | null): unknown {
  try {
    return JSON.parse(json ?? 'null');
  } catch {
    return null;
  }
}

/** Read the way Apollo will read them. What is malformed is left for Apollo to report. */
function parametersOf(request: FastifyRequest): { query?: unknown; variables?: unknown; operationName?: unknown } {
  if (request.method === 'POST') return isJsonObject(request.body) ? request.body : {};
  const search = new URLSearchParams(searchOf(request));
  return {
    query: search.get('query'),
    variables: parseOrNull(search.get('variables')),
    operationName: search.get('operationName'),
  };
}

async function execute(apollo: ApolloServer<Context>, request: FastifyRequest, context: Context): Promise<Answer> {
  const headers = new HeaderMap(Object.entries(request.headers).map(([name, value]) => [name, String(value)]));
  const response = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: { method: request.method, headers, search: searchOf(request), body: request.body },
    context: () => Promise.resolve(context),
  });
  if (response.body.kind !== 'complete') throw new Error('Incremental delivery is not switched on.');
  return { status: response.status ?? 200, headers: response.headers, body: response.body.string };
}

function send(reply: FastifyReply, { status, headers, body }: Answer): FastifyReply {
  return reply
    .code(status)
    .headers({ ...Object.fromEntries(headers), 'cache-control': 'no-store' })
    .send(body);
}

/** Apollo writes `errors` before `data`, so a body that starts with `data` has none. */
function readyIfClean(answer: Answer, { caller }: Context): ReadyResponse | Answer {
  const isClean = answer.status === 200 && answer.body.startsWith('{"data":');
  return isClean ? new ReadyResponse(answer.body, answer.headers.get('content-type'), caller.gotStopgap) : answer;
}

/** With a cache, operations that read only published content are answered from ready buffers. */
export function addGraphQLRoute(
  http: FastifyInstance,
  url: string,
  services: Services,
  { schema, apollo, authenticate }: GraphQLEndpoint,
  cache?: PublishedCache,
): void {
  const admission = new Admission(schema);

  http.route({
    method: ['GET', 'POST'],
    url,
    async handler(request, reply) {
      const { query, variables, operationName } = parametersOf(request);
      const document = typeof query === 'string' && query ? admission.admit(query, variables) : undefined;
      request.trace = traceOperation(schema, document, operationName);

      if (!cache || !document || !admission.readsOnlyPublished(document)) {
        const context = await createContext(services, authenticate, callerOf(services, request, reply));
        return send(reply, await execute(apollo, request, context));
      }

      const scope = { content: services.content, release: await servedRelease(services, request, reply) };
      request.trace.routine = true;
      // Only parts whose depth is known, since the rest of a body could overflow the stack.
      const name = typeof operationName === 'object' ? operationName && {} : operationName;
      const key = JSON.stringify([request.headers.accept, query, variables, name]);
      const response = await cache.through(scope.release, key, async () => {
        const context = { ...scope, services, actor: ANONYMOUS, caller: callerOf(services, request, reply) };
        return readyIfClean(await execute(apollo, request, context), context);
      });
      return response instanceof ReadyResponse ? response.send(request, reply) : send(reply, response);
    },
  });
}
