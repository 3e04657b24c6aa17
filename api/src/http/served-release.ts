import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Release } from '../content';
import type { Services } from '../core/services';
import { releaseForToken } from '../features/players/accounts';
import { bearerToken } from '../graphql/context';
import { callerOf } from './caller';

/** The release for a request that reads only published content. No cache on the way may keep a tester's. */
export async function servedRelease(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Release> {
  const { content } = services;
  const token = content.hasTesters && bearerToken(callerOf(services, request, reply));
  const release = token ? await releaseForToken(services, token) : content.live;
  if (release !== content.live) void reply.header('cache-control', 'private, no-cache');
  return release;
}
