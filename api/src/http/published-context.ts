import type { FastifyReply } from 'fastify';
import { languagesOf } from '../content';
import { ANONYMOUS } from '../core/actor';
import type { Services } from '../core/services';
import { releaseForToken } from '../features/players/accounts';
import { bearerToken, type Caller, type Context } from '../graphql/context';

/** For a request that reads only published content, whose answer must not depend on who asks. */
export async function publishedContext(services: Services, caller: Caller, reply?: FastifyReply): Promise<Context> {
  const { content, catalog } = services;
  const token = content.hasTesters && bearerToken(caller);
  const release = token ? await releaseForToken(services, token) : content.live;
  // No cache on the way may keep a tester's.
  if (release !== content.live) void reply?.header('cache-control', 'private, no-cache');
  return { content, catalog, release, services, actor: ANONYMOUS, caller };
}

/** Tells caches on the way that the answer goes by the caller's languages, and gives those for this server's own. */
export function varyByLanguage({ release, caller }: Context, reply?: FastifyReply): string[] {
  void reply?.header('vary', [reply.getHeader('vary') ?? [], 'Accept-Language'].flat().join(', '));
  return languagesOf(release.model).accepted(caller.header('accept-language'));
}
