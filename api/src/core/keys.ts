import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from './database';

export interface Keys {
  /** A key of its own for each purpose, so that nothing signed for one is valid for another. */
  derive(purpose: string): Buffer;
  sign(purpose: string, message: string): string;
  /** Like `derive`, for what a restore must make void. */
  deriveUntilRestore(purpose: string): Buffer;
}

/** The secret that each restore replaces. The root secret stays, or nothing stored would decrypt. */
export const RESTORE_SECRET = 'restore';

/** Generates the installation's root secret on the first start; processes that race agree on one. */
export async function loadKeys({ client }: Database): Promise<Keys> {
  const name = 'root';
  await client.secret.createMany({ data: { name, value: randomBytes(32).toString('hex') }, skipDuplicates: true });
  const { value } = await client.secret.findUniqueOrThrow({ where: { name } });
  const restore = await client.secret.findUnique({ where: { name: RESTORE_SECRET } });

  const derived = new Map<string, Buffer>();
  const derive = (purpose: string) => {
    const key = derived.get(purpose) ?? createHmac('sha256', value).update(purpose).digest();
    derived.set(purpose, key);
    return key;
  };
  return {
    derive,
    deriveUntilRestore: (purpose) => derive(restore ? `${purpose} ${restore.value}` : purpose),
    sign: (purpose, message) => createHmac('sha256', derive(purpose)).update(message).digest('base64url'),
  };
}
