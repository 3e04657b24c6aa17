import type { Caller } from '../../../graphql/context';

/** What a game client says about itself. */
export interface ClientInfo {
  address: string | null;
  locale: string | null;
  clientVersion: string | null;
  platform: string | null;
}

export const UNKNOWN_CLIENT: ClientInfo = { address: null, locale: null, clientVersion: null, platform: null };

const tag = (header: string | undefined) => header?.match(/^\s*([\w.+-]{1,40})(?![\w.+-])/)?.[1] ?? null;

/** The locale is the first of `Accept-Language`. A header that is not a plain tag counts as not sent. */
export function clientOf(caller: Caller): ClientInfo {
  return {
    address: caller.address,
    locale: tag(caller.header('accept-language')),
    clientVersion: tag(caller.header('x-client-version')),
    platform: tag(caller.header('x-client-platform'))?.toLowerCase() ?? null,
  };
}
