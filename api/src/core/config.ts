import { join, resolve } from 'node:path';
import ipaddr from 'ipaddr.js';
import * as z from 'zod';
import { SECOND } from './clock';
import { StartupError } from './errors';
import { signInConfig, signInSettings } from './sign-in-settings';
import { storeConfig, storeSettings } from './store-settings';

const splitList = (text: string) => text.split(/[\s,]+/).filter(Boolean);

function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function isOrigin(text: string): boolean {
  return URL.canParse(text) && /^https?:/.test(text) && new URL(text).href === `${new URL(text).origin}/`;
}

function origin(error: string) {
  return z
    .string()
    .refine(isOrigin, error)
    .transform((text) => new URL(text).origin);
}

const PROXY_RULE = 'must be the number of proxies in front of Castellan, or their addresses';
const isNetwork = (text: string) => /[.:]/.test(text) && (ipaddr.isValid(text) || ipaddr.isValidCIDR(text));

const proxyList = z
  .string()
  .transform(splitList)
  .refine((entries) => entries.every(isNetwork), PROXY_RULE);

const isSmtpUrl = (text: string) => /^smtps?:\/\//.test(text) && URL.canParse(text) && new URL(text).hostname !== '';
const SENDER = /^(?:[^<>\p{C}]*<[^\s<>@,;]+@[\w.-]+>|[^\s<>@,;]+@[\w.-]+)$/u;

const COLORS = ['red', 'orange', 'green', 'blue', 'purple', 'gray'] as const;

export const settings = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(0, 65535).default(4000),
  PUBLIC_URL: origin('must be an address with no path, such as https://game.example.com').optional(),
  ADMIN_PORT: wholeNumber(0, 65535).optional(),
  ADMIN_HOST: z.string().optional(),
  ADMIN_URL: origin('must be an address with no path, such as https://admin.example.com').optional(),
  INSTALLATION_NAME: z.string().trim().max(24, 'must have at most 24 characters').optional(),
  INSTALLATION_COLOR: z.enum(COLORS, `must be one of ${COLORS.join(', ')}`).default('gray'),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgresql://')
    .optional(),
  DATABASE_WAIT_SECONDS: wholeNumber(1, 60).default(10),
  DATABASE_POOL_SIZE: wholeNumber(1, 500).default(10),
  BACKUP_DIR: z.string().optional(),
  BACKUP_EVERY_HOURS: wholeNumber(0, 168).default(24),
  BACKUP_HOUR: wholeNumber(0, 23).default(3),
  BACKUP_KEEP: wholeNumber(1, 1000).default(7),
  ADMIN_USERNAME: z.string().optional(),
  ADMIN_PASSWORD: z.string().optional(),
  CONTENT_DIR: z.string().optional(),
  RULES_DIR: z.string().optional(),
  RULE_WAIT_SECONDS: wholeNumber(1, 30).default(5),
  MODULES: z
    .string()
    .transform((text) => (text === 'none' ? [] : splitList(text)))
    .optional(),
  EXAMPLE_GAME: z.enum(['auto', 'on', 'off'], 'must be "auto", "on" or "off"').default('auto'),
  CORS_ORIGINS: z
    .string()
    .transform(splitList)
    .pipe(
      z.array(
        z.union([z.literal('*'), origin('must be * or origins such as https://game.example.com')], {
          error: 'must be * or origins such as https://game.example.com',
        }),
      ),
    )
    .default(['*']),
  TRUST_PROXY: z
    .union([z.enum(['false', 'true']).transform((text) => Number(text === 'true')), wholeNumber(0, 10), proxyList], {
      error: PROXY_RULE,
    })
    .default(0),
  SMTP_URL: z
    .string()
    .refine(isSmtpUrl, 'must look like smtp://user:password@host:587, with any / ? or # in the password URL-encoded')
    .optional(),
  SMTP_FROM: z.string().regex(SENDER, 'must be one sender, such as My Game <hello@example.com>').optional(),
  ...storeSettings.shape,
  WORLD_REDIS_URL: z
    .string()
    .refine((text) => /^rediss?:\/\//.test(text) && URL.canParse(text), 'must look like redis://:password@host:6379')
    .optional(),
  WORLD_URL: origin('must be an address with no path, such as https://world-1.example.com').optional(),
  ...signInSettings.shape,
  RATE_LIMITS: z.enum(['on', 'off'], 'must be "on" or "off"').default('on'),
  PLAYER_REQUESTS_PER_MINUTE: wholeNumber(10, 1_000_000).default(600),
  NEW_ACCOUNTS_PER_ADDRESS: wholeNumber(1, 10_000).default(30),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must have at least 16 ASCII characters and no space')
    .optional(),
  SHUTDOWN_DELAY_SECONDS: wholeNumber(0, 300).default(0),
  SHUTDOWN_TIMEOUT_SECONDS: wholeNumber(1, 600).default(20),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

export const SETTING_NAMES = Object.keys(settings.shape);

/** Their values may hold a password, so an error never repeats them. */
const CONFIDENTIAL = new Set([
  'DATABASE_URL',
  'ADMIN_PASSWORD',
  'SMTP_URL',
  'SMTP_FROM',
  'APPLE_SIGN_IN_KEY_FILE',
  'OIDC_PROVIDERS',
  'APPLE_IAP_KEY_FILE',
  'GOOGLE_PLAY_KEY_FILE',
  'METRICS_TOKEN',
  'WORLD_REDIS_URL',
]);

type Environment = Record<string, string | undefined>;

function parseSettings(environment: Environment) {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = settings.safeParse(given);
  if (result.success) return result.data;

  const issue = result.error.issues[0];
  const name = String(issue?.path[0]);
  const found = CONFIDENTIAL.has(name) ? '' : `, but it is "${given[name]}"`;
  throw new StartupError(`The setting ${name} ${issue?.message}${found}.`);
}

/** An empty setting counts as left out. */
export function loadConfig(environment: Environment) {
  const values = parseSettings(environment);
  if (values.ADMIN_HOST && values.ADMIN_PORT === undefined) {
    throw new StartupError('The setting ADMIN_HOST needs ADMIN_PORT; without it the console shares HOST and PORT.');
  }
  if (values.INSTALLATION_COLOR !== 'gray' && !values.INSTALLATION_NAME) {
    throw new StartupError('The setting INSTALLATION_COLOR needs INSTALLATION_NAME, such as Production.');
  }
  if (values.WORLD_REDIS_URL && values.PUBLIC_URL && !values.WORLD_URL) {
    throw new StartupError(
      'The setting WORLD_REDIS_URL needs WORLD_URL, at which players reach this server and no other.',
    );
  }
  return {
    host: values.HOST,
    port: values.PORT,
    publicUrl: values.PUBLIC_URL,
    adminPort: values.ADMIN_PORT,
    adminHost: values.ADMIN_HOST ?? values.HOST,
    adminUrl: values.ADMIN_URL,
    installationName: values.INSTALLATION_NAME || undefined,
    installationColor: values.INSTALLATION_COLOR,
    dataDir: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    databaseWait: values.DATABASE_WAIT_SECONDS * SECOND,
    poolSize: values.DATABASE_POOL_SIZE,
    backupDir: resolve(values.BACKUP_DIR ?? join(values.DATA_DIR, 'backups')),
    backupEveryHours: values.BACKUP_EVERY_HOURS,
    backupHour: values.BACKUP_HOUR,
    backupKeep: values.BACKUP_KEEP,
    adminUsername: values.ADMIN_USERNAME,
    adminPassword: values.ADMIN_PASSWORD,
    contentDir: values.CONTENT_DIR && resolve(values.CONTENT_DIR),
    rulesDir: values.RULES_DIR && resolve(values.RULES_DIR),
    ruleWait: values.RULE_WAIT_SECONDS * SECOND,
    modules: values.MODULES,
    exampleGame: values.EXAMPLE_GAME,
    corsOrigins: values.CORS_ORIGINS,
    trustProxy: values.TRUST_PROXY,
    smtpUrl: values.SMTP_URL,
    smtpFrom: values.SMTP_FROM ?? `no-reply@${values.PUBLIC_URL ? new URL(values.PUBLIC_URL).hostname : 'localhost'}`,
    stores: storeConfig(values),
    worldRedisUrl: values.WORLD_REDIS_URL,
    worldUrl: values.WORLD_URL,
    signIn: signInConfig(values),
    rateLimits: values.RATE_LIMITS === 'on',
    playerRequestsPerMinute: values.PLAYER_REQUESTS_PER_MINUTE,
    newAccountsPerAddress: values.NEW_ACCOUNTS_PER_ADDRESS,
    metricsToken: values.METRICS_TOKEN,
    shutdownDelay: values.SHUTDOWN_DELAY_SECONDS * SECOND,
    shutdownTimeout: values.SHUTDOWN_TIMEOUT_SECONDS * SECOND,
    logLevel: values.LOG_LEVEL,
  };
}

export type Config = ReturnType<typeof loadConfig>;
