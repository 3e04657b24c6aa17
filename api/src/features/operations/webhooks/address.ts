import ipaddr from 'ipaddr.js';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';

/** Link-local addresses are where cloud machines hand out their credentials. A private network is the studio's own. */
const NO_RECEIVER = new Set(['linkLocal', 'unspecified', 'multicast', 'broadcast']);

export const mayReceive = (ip: string) => !NO_RECEIVER.has(ipaddr.process(ip).range());

/** Its errors never repeat the address, since they are audited. */
export function parseAddress(text: string, path: string): string {
  const trimmed = text.trim();
  if (!/^https?:\/\/\S+$/i.test(trimmed) || !URL.canParse(trimmed)) {
    throw invalidField(path, say('mustBeWebAddress'));
  }
  const { href, hostname } = new URL(trimmed);
  const host = hostname.replace(/^\[|]$/g, '');
  if (ipaddr.isValid(host) && !mayReceive(host)) {
    throw invalidField(path, say('forbiddenAddress'));
  }
  return href;
}
