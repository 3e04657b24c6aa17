import type { FastifyRequest } from 'fastify';
import { Refusal } from '../core/errors';
import { say } from '../core/messages';

function isSameOrigin({ headers, host }: FastifyRequest, adminUrl: string): boolean {
  const site = headers['sec-fetch-site'];
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  const { origin } = headers;
  return origin === undefined || origin === adminUrl || (URL.canParse(origin) && new URL(origin).host === host);
}

/**
 * A SameSite cookie is still sent by a page on a sibling subdomain or another port, so the origin is checked as well.
 * A request with a bearer token does not use the cookie, and no other site can make a browser add one.
 */
export function refuseCrossSite(request: FastifyRequest, adminUrl: string): void {
  if (/^Bearer \S/i.test(request.headers.authorization ?? '') || isSameOrigin(request, adminUrl)) return;
  throw new Refusal('FORBIDDEN', say('otherSite'));
}
