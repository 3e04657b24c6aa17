import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isJsonObject } from '../core/json';
import type { Services } from '../core/services';
import { ReadyResponse } from '../routing';
import { callerOf } from './caller';
import type { Endpoint } from './endpoint';
import { withBody } from './flow';
import type { Operation } from './pipeline';

function parseOrNull(json: string | null): unknown {
  try {
    return JSON.parse(json ?? 'null');
  } catch {
    return null;
  }
}

/** Read the way Apollo will read it. */
function operationOf({ method, body }: FastifyRequest, search: string): Operation {
  if (method === 'POST') return isJsonObject(body) ? body : {};
  const parameters = new URLSearchParams(search);
  return {
    query: parameters.get('query'),
    variables: parseOrNull(parameters.get('variables')),
    operationName: parameters.get('operationName'),
  };
}

export function addGraphQLRoute(http: FastifyInstance, path: string, services: Services, endpoint: Endpoint): void {
  http.route({
    method: ['GET', 'POST'],
    url: path,
    async handler(request, reply) {
      const { method, headers, url } = request;
      const search = url.includes('?') ? url.slice(url.indexOf('?')) : '';
      const answer = await withBody(services.load, request, async () => {
        const [operation, caller] = [operationOf(request, search), callerOf(services, request, reply)];
        const pipeline = await endpoint.pipelineFor(caller, reply);
        const admitted = await pipeline.admit(operation, caller);
        return pipeline.answer(operation, admitted, caller, { method, headers, search, body: request.body, reply });
      });
      if (answer instanceof ReadyResponse) return answer.send(request, reply);
      return reply.code(answer.status).headers(answer.headers).header('cache-control', 'no-store').send(answer.body);
    },
  });
}
