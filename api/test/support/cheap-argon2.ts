// vitest.config.mjs puts this in the library's place, so no setting or build of the product can reach it.
import { createRequire } from 'node:module';

const argon2 = createRequire(import.meta.url)('@node-rs/argon2');

export const { verify } = argon2;

/** Real Argon2id, at a small part of the product's cost. */
export function hash(password: string, options: object): Promise<string> {
  return argon2.hash(password, { ...options, memoryCost: 1024, timeCost: 1 });
}
