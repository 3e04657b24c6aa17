import { createHmac } from 'node:crypto';
import { errors, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import { DAY, SECOND } from '../../../core/clock';
import type { Account } from '../../../core/database';
import type { Keys } from '../../../core/keys';

const LIFETIME = 7 * DAY;
const PURPOSE = 'player token';

export interface TokenClaims {
  accountId: string;
  version: number;
  expiresAt: Date;
}

const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
const HEADER = encode({ alg: 'HS256', typ: 'JWT' });

/** jose signs in the thread pool, where a whole batch of commands would wait behind the hashing of passwords. */
export function signToken(keys: Keys, { id: sub, tokenVersion: ver }: Account, now: Date) {
  const iat = Math.floor(now.getTime() / SECOND);
  const exp = iat + LIFETIME / SECOND;
  const signed = `${HEADER}.${encode({ ver, sub, iat, exp })}`;
  const signature = createHmac('sha256', keys.deriveUntilRestore(PURPOSE)).update(signed).digest('base64url');
  return { token: `${signed}.${signature}`, expiresAt: new Date(exp * SECOND) };
}

/** Checking a signature costs a trip to the thread pool, and a client sends the same token for days. */
const verified = new WeakMap<Keys, LRUCache<string, TokenClaims>>();

async function verifySignature(keys: Keys, token: string, now: Date): Promise<TokenClaims | undefined> {
  try {
    const options = { algorithms: ['HS256'], currentDate: now };
    const { payload } = await jwtVerify<{ sub: string; ver: number; exp: number }>(
      token,
      keys.deriveUntilRestore(PURPOSE),
      options,
    );
    return { accountId: payload.sub, version: payload.ver, expiresAt: new Date(payload.exp * SECOND) };
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}

/** Undefined unless this installation signed it and it has not expired. Its version is the caller's to check. */
export async function readToken(keys: Keys, token: string, now: Date): Promise<TokenClaims | undefined> {
  let cache = verified.get(keys);
  if (!cache) verified.set(keys, (cache = new LRUCache<string, TokenClaims>({ max: 20_000 })));
  let claims = cache.get(token);
  if (!claims && (claims = await verifySignature(keys, token, now))) cache.set(token, claims);
  return claims && claims.expiresAt > now ? claims : undefined;
}
