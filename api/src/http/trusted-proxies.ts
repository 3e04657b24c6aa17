import proxyAddr from '@fastify/proxy-addr';
import type { Config } from '../core/config';

/** Whether the hop at this address and distance may say who it is forwarding for. */
export function proxyTrust({ trustProxy }: Config): (address: string, hop: number) => boolean {
  return typeof trustProxy === 'number' ? (_address, hop) => hop < trustProxy : proxyAddr.compile(trustProxy);
}
