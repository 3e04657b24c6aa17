import { isIPv4 } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import type { Services } from '../core/services';
import type { Caller } from '../graphql/context';

/** As `203.0.113.7:50123` or `[2001:db8::7]:50123`, which Azure's and Amazon's proxies may write. */
const WITH_PORT = /^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/;

/** A proxy's header may hold anything, and a dual-stack socket reports IPv4 callers in IPv6 form. */
export function normaliseAddress(reported: string | undefined): string {
  if (reported && isIPv4(reported)) return reported;
  const address = reported?.replace(WITH_PORT, '$1$2');
  return address && ipaddr.isValid(address) ? ipaddr.process(address).toString() : 'unknown';
}

export function callerOf(services: Services, request: FastifyRequest, reply: FastifyReply): Caller {
  return {
    requestId: request.id,
    address: normaliseAddress(request.ip),
    trace: request.trace,
    header: (name) => request.headers[name]?.toString(),
    cookie: (name) => request.cookies[name],
    setCookie(name, value, expires) {
      const secure = request.protocol === 'https' || services.adminUrl().startsWith('https:');
      const maxAge = Math.max(0, Math.floor((expires.getTime() - services.clock.now().getTime()) / 1000));
      void reply.setCookie(name, value, { path: '/admin', httpOnly: true, sameSite: 'strict', secure, maxAge });
    },
  };
}
