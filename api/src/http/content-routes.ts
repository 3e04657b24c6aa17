import type { FastifyInstance } from 'fastify';
import { snapshotOf } from '../content';
import { ifUnavailable } from '../core/database';
import { invalidField, notFound } from '../core/errors';
import type { Services } from '../core/services';
import { ROUTINE } from './monitor';
import type { PublishedCache } from './published-cache';
import { ReadyResponse } from './ready-response';
import { servedRelease } from './served-release';

function parseSince(since: unknown): number | null {
  if (since === undefined || since === '') return null;
  if (typeof since === 'string' && /^-?\d+$/.test(since)) return Number(since);
  throw invalidField('since', 'must be the version number that the client holds');
}

export function addContentRoutes(http: FastifyInstance, services: Services, cache: PublishedCache): void {
  http.get<{ Querystring: { since?: unknown } }>('/content/snapshot', ROUTINE, async (request, reply) => {
    const release = await servedRelease(services, request, reply);
    const asked = parseSince(request.query.since);
    const since = asked !== null && asked > 0 && asked <= release.version ? asked : null;
    const snapshot = (from: number | null) =>
      cache.through<never>(
        release,
        `snapshot ${from}`,
        async () => new ReadyResponse(JSON.stringify(await snapshotOf(services, release, from))),
      );
    // Only a delta needs the database.
    const response = await snapshot(since).catch(ifUnavailable(() => snapshot(null)));
    return response.send(request, reply);
  });

  http.get<{ Params: { plural: string } }>('/content/tables/:plural', ROUTINE, async (request, reply) => {
    const release = await servedRelease(services, request, reply);
    const { plural } = request.params;
    if (release.model.find(plural)?.serverOnly !== false) throw notFound('table', plural);
    const response = await cache.through<never>(release, `table ${plural}`, () =>
      Promise.resolve(new ReadyResponse(JSON.stringify(release.publicTables[plural]))),
    );
    return response.send(request, reply);
  });
}
