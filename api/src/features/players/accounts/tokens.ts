import { errors, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { addTime, DAY, SECOND } from '../../../core/clock';
import type { Account } from '../../../core/database';
import type { Keys } from '../../../core/keys';

const LIFETIME = 7 * DAY;
const PURPOSE = 'player token';

export interface TokenClaims {
  accountId: string;
  version: number;
  expiresAt: Date;
}

export async function signToken(keys: Keys, { id, tokenVersion }: Account, now: Date) {
  const expiresAt = new Date(Math.floor(addTime(now, LIFETIME).getTime() / SECOND) * SECOND);
  const token = await new SignJWT({ ver: tokenVersion })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setSubject(id)
    .setIssuedAt(now)
    .setExpirationTime(expiresAt)
    .sign(keys.deriveUntilRestore(PURPOSE));
  return { token, expiresAt };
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
  const cache = verified.get(keys) ?? new LRUCache<string, TokenClaims>({ max: 20_000 });
  verified.set(keys, cache);
  const claims = cache.get(token) ?? (await verifySignature(keys, token, now));
  if (claims) cache.set(token, claims);
  return claims && claims.expiresAt > now ? claims : undefined;
}
