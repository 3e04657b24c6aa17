import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { toJson, withSortedKeys } from './json';

/** No i, l, o or u, which are misread or misheard. */
export const READABLE = '0123456789abcdefghjkmnpqrstvwxyz';

export function randomCode(length: number): string {
  return Array.from({ length }, () => READABLE.charAt(randomInt(READABLE.length))).join('');
}

/** A record's id: 100 random bits. */
export function newId(): string {
  return randomCode(20);
}

/** A credential. The prefix tells people and secret scanners what it is. */
export function newToken(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString('base64url')}`;
}

export function sha256(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex');
}

/** Equal for equal values, whatever the order of their keys. */
export function fingerprintOf(value: unknown): string {
  return sha256(JSON.stringify(withSortedKeys(toJson(value))));
}

export function equalInConstantTime(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));
}
