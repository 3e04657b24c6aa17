import { hash, verify } from '@node-rs/argon2';
import { newToken } from './crypto';
import { Lane } from './load/lane';

export const PASSWORD_CONSTRAINT = { minLength: 8, maxLength: 256 };

/** OWASP's recommended cost for Argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Hashing shares Node's four threads with checking tokens, compressing and reading files, and leaves them two. */
const hashing = new Lane(2);
const inTurn = <Result>(work: () => Promise<Result>) => hashing.take({ cost: 1, holds: 0 }, work);

/** Slow on purpose: call it before a transaction, never inside one. */
export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(password.normalize('NFKC'), COST));
}

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so that timing does not tell which usernames exist. */
export async function verifyPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  const against = passwordHash ?? (await (decoy ??= hash(newToken('decoy'), COST)));
  return inTurn(() => verify(against, password.normalize('NFKC')));
}
