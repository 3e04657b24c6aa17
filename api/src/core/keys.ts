import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from './database';

export interface Keys {
  /** A key of its own for each purpose, so that nothing signed for one is valid for another. */
  derive(purpose: string): Buffer;
  sign(purpose: string, message: string): string;
}

/** Generates the installation's root secret on the first start; processes that race agree on one. */
export async function loadKeys({ client }: Database): Promise<Keys> {
  const name = 'root';
  await client.secret.createMany({ data: { name, value: randomBytes(32).toString('hex') }, skipDuplicates: true });
  const { value } = await client.secret.findUniqueOrThrow({ where: { name } });

  const derive = (purpose: string) => createHmac('sha256', value).update(purpose).digest();
  return {
    derive,
    sign: (purpose, message) => createHmac('sha256', derive(purpose)).update(message).digest('base64url'),
  };
}
