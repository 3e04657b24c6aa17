import { hash, verify } from '@node-rs/argon2';
import { newToken } from './crypto';

export const PASSWORD_CONSTRAINT = { minLength: 8, maxLength: 256 };

/** OWASP's recommended cost for Argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Slow on purpose: call it before a transaction, never inside one. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COST);
}

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so that timing does not tell which usernames exist. */
export async function verifyPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  decoy ??= hashPassword(newToken('decoy'));
  return verify(passwordHash ?? (await decoy), password.normalize('NFKC'));
}
