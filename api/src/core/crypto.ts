import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import { toJson, withSortedKeys } from './json';

/** No i, l, o or u, which are misread or misheard. */
export const READABLE = '0123456789abcdefghjkmnpqrstvwxyz';

/** Each call to the system's generator costs more than the rest of making an id. */
const DRAWN_AT_ONCE = 4096;
let unused: Buffer = Buffer.alloc(0);

export function randomCode(length: number): string {
  if (unused.length < length) unused = randomBytes(Math.max(length, DRAWN_AT_ONCE));
  // 256 is a multiple of the alphabet's 32, so no character is favoured.
  for (let index = 0; index < length; index++)
    unused[index] = READABLE.charCodeAt(unused.readUInt8(index) % READABLE.length);
  const code = unused.toString('latin1', 0, length);
  unused = unused.subarray(length);
  return code;
}

export const ID_LENGTH = 20;

/** A record's id: 100 random bits. */
export function newId(): string {
  return randomCode(ID_LENGTH);
}

/**
 * For the rows that every command adds: 9 characters of time and 55 random bits. Each lands at the end of its index,
 * which is in memory however large the table is.
 */
export function newIdAt(time: Date): string {
  let prefix = '';
  for (let rest = time.getTime(); prefix.length < 9; rest = Math.floor(rest / 32))
    prefix = READABLE.charAt(rest % 32) + prefix;
  return prefix + randomCode(ID_LENGTH - prefix.length);
}

/** A credential. The prefix tells people and secret scanners what it is. */
export function newToken(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString('base64url')}`;
}

export function sha256(data: string | Buffer): string {
  return hash('sha256', data);
}

/** Equal for equal values, whatever the order of their keys. */
export function fingerprintOf(value: unknown): string {
  return sha256(JSON.stringify(withSortedKeys(toJson(value))));
}

export function equalInConstantTime(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));
}
