import { rejected, type Actor } from '../../../core/actor';
import { addTime, MINUTE } from '../../../core/clock';
import { sha256 } from '../../../core/crypto';
import { defineRead, ifUnavailable, listOf, readTogether, type ApiKey } from '../../../core/database';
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

const isUnrevoked = defineRead(async (tx, ids: readonly string[]) => {
  const keys = await tx.sql<{ id: string }[]>`
    SELECT id FROM "ApiKey" WHERE id = ANY(${listOf([...new Set(ids)])}) AND "revokedAt" IS NULL`;
  return ids.map((id) => keys.some((key) => key.id === id));
});

/** By their hash. Nothing about a key ever changes but that it is used and revoked. */
const recentKeys = new WeakMap<Services, Map<string, ApiKey>>();

const keyRevoked = () => new Refusal('UNAUTHENTICATED', say('keyRevoked'));

/** A game server calls often, and should not pay for a write each time. */
const isWorthRecording = ({ lastUsedAt }: ApiKey, now: Date) => !lastUsedAt || addTime(lastUsedAt, MINUTE) <= now;

function actorOf({ catalog }: Services, key: ApiKey): Actor {
  const { permissions, grantCeiling } = authorityOfKey(catalog, key);
  const { id, name } = key;
  return { kind: 'API_KEY', id, name, permissions: new Set(['signedIn', ...permissions]), grantCeiling };
}

async function authenticateKey(services: Services, token: string, confirmsCaller = false): Promise<Actor> {
  const { db, clock } = services;
  const [hash, now] = [sha256(token), clock.now()];
  const recent = recentKeys.get(services) ?? new Map<string, ApiKey>();
  recentKeys.set(services, recent);

  const known = confirmsCaller && recent.get(hash);
  if (known && isUsableKey(known, now) && !isWorthRecording(known, now)) {
    const check = (holds: boolean) => {
      if (holds) return;
      recent.delete(hash);
      throw keyRevoked();
    };
    return { ...actorOf(services, known), unconfirmed: { read: isUnrevoked(known.id), check } };
  }

  const key = (await readKeyByHash(services, hash))?.key;
  if (!key || !isUsableKey(key, now)) {
    recent.delete(hash);
    return rejected(keyRevoked());
  }
  if (isWorthRecording(key, now)) {
    await db.client.apiKey
      .updateMany({ where: { id: key.id }, data: { lastUsedAt: now } })
      .catch(ifUnavailable(() => undefined));
  }
  recent.set(hash, key);
  return actorOf(services, key);
}

/** The admin API's caller: an API key or a member of staff. */
export const authenticateAdmin: Authenticate = (services, caller, confirmsCaller) => {
  const token = bearerToken(caller);
  return token?.startsWith(`${KEY_PREFIX}_`)
    ? authenticateKey(services, token, confirmsCaller)
    : authenticateStaff(services, caller);
};
