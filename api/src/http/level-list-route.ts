import type { FastifyInstance } from 'fastify';
import type { Services } from '../core/services';
import { ROUTINE } from './monitor';
import type { PublishedCache } from './published-cache';
import { ReadyResponse } from './ready-response';
import { servedRelease } from './served-release';

/** The same bytes as `/content/tables/levels`, and the same entry of the cache. */
export function addLevelListRoute(http: FastifyInstance, services: Services, cache: PublishedCache): void {
  if (!services.config.modules.includes('puzzle')) return;
  http.get('/api/v1/wechat-game/levels', ROUTINE, async (request, reply) => {
    const release = await servedRelease(services, request, reply);
    const serialise = () => Promise.resolve(new ReadyResponse(JSON.stringify(release.publicTables.levels)));
    return (await cache.through<never>(release, 'table levels', serialise)).send(request, reply);
  });
}
