import { rejected, type Actor } from '../../../core/actor';
import { addTime, MINUTE } from '../../../core/clock';
import { sha256 } from '../../../core/crypto';
import { ifUnavailable, listOf, readTogether, type ApiKey } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { bearerToken, type Authenticate } from '../../../graphql/context';
import { authenticateStaff, authorityOfKey, isUsableKey } from '../staff';

export const KEY_PREFIX = 'csk';

const readKeyByHash = readTogether(async ({ db }: Services, hashes) => {
  const keys = await db.client.sql<ApiKey[]>`SELECT * FROM "ApiKey" WHERE "tokenHash" = ANY(${listOf(hashes)})`;
  return keys.map((key) => ({ id: key.tokenHash, key }));
});

async function authenticateKey(services: Services, token: string): Promise<Actor> {
  const { db, clock } = services;
  const now = clock.now();
  const key = (await readKeyByHash(services, sha256(token)))?.key;
  if (!key || !isUsableKey(key, now)) {
    return rejected(new Refusal('UNAUTHENTICATED', say('keyRevoked')));
  }

  // A game server calls often, and should not pay for a write each time.
  if (!key.lastUsedAt || addTime(key.lastUsedAt, MINUTE) <= now) {
    await db.client.apiKey
      .updateMany({ where: { id: key.id }, data: { lastUsedAt: now } })
      .catch(ifUnavailable(() => undefined));
  }
  const { permissions, grantCeiling } = authorityOfKey(services.catalog, key);
  return {
    kind: 'API_KEY',
    id: key.id,
    name: key.name,
    permissions: new Set(['signedIn', ...permissions]),
    grantCeiling,
  };
}

/** The admin API's caller: an API key or a member of staff. */
export const authenticateAdmin: Authenticate = (services, caller) => {
  const token = bearerToken(caller);
  return token?.startsWith(`${KEY_PREFIX}_`) ? authenticateKey(services, token) : authenticateStaff(services, caller);
};
