import proxyAddr from '@fastify/proxy-addr';
import type { Config } from '../core/config';
import { normaliseAddress } from './caller';

/** Whether the hop at this address and distance may say who it is forwarding for. */
export function proxyTrust({ trustProxy }: Config): (address: string, hop: number) => boolean {
  if (typeof trustProxy === 'number') return (_address, hop) => hop < trustProxy;
  const isListed = proxyAddr.compile(trustProxy);
  return (address, hop) => isListed(normaliseAddress(address), hop);
}
