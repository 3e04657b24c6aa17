import type { FastifyInstance } from 'fastify';
import type { Services } from '../core/services';
import { ROUTINE } from './monitor';
import type { PublishedCache } from './published-cache';
import { ReadyResponse } from './ready-response';

/** The same bytes as `/content/tables/levels`, and the same entry of the cache. */
export function addLevelListRoute(http: FastifyInstance, { config, content }: Services, cache: PublishedCache): void {
  if (!config.modules.includes('puzzle')) return;
  http.get('/api/v1/wechat-game/levels', ROUTINE, async (request, reply) => {
    const { live } = content;
    const serialise = () => Promise.resolve(new ReadyResponse(JSON.stringify(live.publicTables.levels)));
    return (await cache.through<never>(live, 'table levels', serialise)).send(request, reply);
  });
}
