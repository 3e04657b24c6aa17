import { resolve } from 'node:path';
import * as z from 'zod';
import { StartupError } from './errors';

/** What a provider's name looks like, whoever checks its identities. */
export const PROVIDER_NAME = /^[a-z][a-z0-9_-]{0,31}$/;
const BUILT_IN_NAMES = ['device', 'apple', 'google', 'wechat'];

/** Whoever can change a provider's answers on their way can sign in as anyone, so plain HTTP stays on this machine. */
export function isPrivateChannel(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, username, password } = new URL(address);
  const isLocal = ['127.0.0.1', '[::1]', 'localhost'].includes(hostname);
  return !username && !password && (protocol === 'https:' || (protocol === 'http:' && isLocal));
}

const words = (text: string) => text.split(/[\s,]+/).filter(Boolean);
const clientIds = z.string().transform(words).pipe(z.array(z.string()).min(1, 'must list client ids')).optional();
const appleId = z.string().regex(/^[A-Z0-9]{10}$/, 'must be 10 capital letters and digits');

export const address = (usual: string) =>
  z
    .string()
    .refine(isPrivateChannel, `must be an https:// address, such as ${usual}`)
    .transform((text) => text.replace(/\/$/, ''))
    .default(usual);

const issuers = z
  .string()
  .transform((text) =>
    text
      .split(';')
      .map(words)
      .filter((entry) => entry.length > 0)
      .map(([name = '', issuer = '', ...audiences]) => ({ name, issuer, audiences })),
  )
  .refine(
    (list) => list.every((one) => PROVIDER_NAME.test(one.name) && isPrivateChannel(one.issuer) && one.audiences[0]),
    'must give each provider as a lower-case name, an https:// issuer and client ids, with ; between providers',
  )
  .refine(
    (list) =>
      new Set([...BUILT_IN_NAMES, ...list.map(({ name }) => name)]).size === BUILT_IN_NAMES.length + list.length,
    `must use each name once, and none of ${BUILT_IN_NAMES.join(', ')}`,
  );

export const signInSettings = z.object({
  APPLE_SIGN_IN_CLIENT_IDS: clientIds,
  APPLE_SIGN_IN_TEAM_ID: appleId.optional(),
  APPLE_SIGN_IN_KEY_ID: appleId.optional(),
  APPLE_SIGN_IN_KEY_FILE: z
    .string()
    .refine((text) => !text.includes('PRIVATE KEY'), 'must be the path of the .p8 file, not its contents')
    .optional(),
  APPLE_SIGN_IN_URL: address('https://appleid.apple.com'),
  GOOGLE_SIGN_IN_CLIENT_IDS: clientIds,
  GOOGLE_SIGN_IN_KEYS_URL: address('https://www.googleapis.com/oauth2/v3/certs'),
  OIDC_PROVIDERS: issuers.default([]),
  OIDC_MOVED_FROM: z.string().transform(words).default([]),
  WECHAT_APP_ID: z.string().optional(),
  WECHAT_APP_SECRET: z.string().optional(),
  WECHAT_API_URL: address('https://api.weixin.qq.com'),
});

type Values = z.output<typeof signInSettings>;

/** The settings that switch each built-in provider on. */
export const PROVIDER_SETTINGS = {
  apple: ['APPLE_SIGN_IN_CLIENT_IDS', 'APPLE_SIGN_IN_TEAM_ID', 'APPLE_SIGN_IN_KEY_ID', 'APPLE_SIGN_IN_KEY_FILE'],
  google: ['GOOGLE_SIGN_IN_CLIENT_IDS'],
  wechat: ['WECHAT_APP_ID', 'WECHAT_APP_SECRET'],
} as const;

export function allOrNone<Given, Name extends keyof Given & string>(values: Given, names: readonly Name[]) {
  const given = names.find((name) => values[name] !== undefined);
  const missing = names.filter((name) => values[name] === undefined);
  if (!given) return undefined;
  if (missing.length > 0) throw new StartupError(`The setting ${given} needs ${missing.join(', ')} as well.`);
  return values as Required<Pick<Given, Name>>;
}

/** A provider that is off is undefined. */
export function signInConfig(values: Values) {
  const apple = allOrNone(values, PROVIDER_SETTINGS.apple);
  const google = allOrNone(values, PROVIDER_SETTINGS.google);
  const wechat = allOrNone(values, PROVIDER_SETTINGS.wechat);
  return {
    apple: apple && {
      audiences: apple.APPLE_SIGN_IN_CLIENT_IDS,
      teamId: apple.APPLE_SIGN_IN_TEAM_ID,
      keyId: apple.APPLE_SIGN_IN_KEY_ID,
      keyFile: resolve(apple.APPLE_SIGN_IN_KEY_FILE),
      url: values.APPLE_SIGN_IN_URL,
    },
    google: google && { audiences: google.GOOGLE_SIGN_IN_CLIENT_IDS, keysUrl: values.GOOGLE_SIGN_IN_KEYS_URL },
    wechat: wechat && { appId: wechat.WECHAT_APP_ID, secret: wechat.WECHAT_APP_SECRET, url: values.WECHAT_API_URL },
    oidc: values.OIDC_PROVIDERS,
    movedIssuers: values.OIDC_MOVED_FROM,
  };
}

export type SignInConfig = ReturnType<typeof signInConfig>;
