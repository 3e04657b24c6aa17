import { createHmac, randomBytes } from 'node:crypto';
import type { Keys } from '../../../core/keys';
import { seal, unseal } from '../../../core/sealing';

const SECRET_PREFIX = 'whsec_';
const keyOf = (keys: Keys) => keys.derive('webhook credentials');

export const sealFor = (keys: Keys, webhookId: string, text: string) => seal(keyOf(keys), webhookId, text);
export const unsealFor = (keys: Keys, webhookId: string, sealed: string) => unseal(keyOf(keys), webhookId, sealed);

export const newSecret = () => SECRET_PREFIX + randomBytes(32).toString('base64');

/** The headers of Standard Webhooks. The id stays the same through retries, and the time is that of this try. */
export function signedHeaders(secret: string, id: string, now: Date, body: string): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}
