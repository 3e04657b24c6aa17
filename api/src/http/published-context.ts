import type { FastifyReply } from 'fastify';
import { languagesOf } from '../content';
import { ANONYMOUS } from '../core/actor';
import type { Services } from '../core/services';
import { releaseForToken } from '../features/players/accounts';
import { bearerToken, type Caller, type Context } from '../graphql/context';

/** For a request that reads only published content, whose answer must not depend on who asks. */
export async function publishedContext(services: Services, caller: Caller, reply?: FastifyReply): Promise<Context> {
  const { content, catalog, audiences } = services;
  const token = content.overlays.all.size > 0 && bearerToken(caller);
  const release = token ? await releaseForToken(services, token, caller) : audiences.forEveryone();
  // No cache on the way may keep what is only for some.
  if (token && release.key !== audiences.forEveryone().key) void reply?.header('cache-control', 'private, no-cache');
  return { content, catalog, audiences, release, services, actor: ANONYMOUS, caller };
}

/** Tells caches on the way that the answer goes by the caller's languages, and gives those for this server's own. */
export function varyByLanguage({ release, caller }: Context, reply?: FastifyReply): string[] {
  void reply?.header('vary', [reply.getHeader('vary') ?? [], 'Accept-Language'].flat().join(', '));
  return languagesOf(release.model).accepted(caller.header('accept-language'));
}
