import type { ApiKey, Prisma } from '../../../core/database';
import type { Catalog, Services } from '../../../core/services';
import { mapConnection, type SearchArgs } from '../../../graphql/connection';
import { containing, pageInDatabase } from '../../../graphql/page-in-database';
import { authorityOfKey } from '../staff';
import { ApiKeyStatus, type ApiKeyView } from './types';

function statusOf({ revokedAt, expiresAt }: ApiKey, now: Date): ApiKeyStatus {
  if (revokedAt) return ApiKeyStatus.REVOKED;
  return expiresAt && expiresAt <= now ? ApiKeyStatus.EXPIRED : ApiKeyStatus.ACTIVE;
}

export function toKeyView(catalog: Catalog, key: ApiKey, now: Date): ApiKeyView {
  const { id, name, prefix, createdBy, createdAt, expiresAt, lastUsedAt, revokedAt } = key;
  const status = statusOf(key, now);
  return {
    id,
    name,
    prefix,
    status,
    createdBy,
    createdAt,
    expiresAt,
    lastUsedAt,
    revokedAt,
    ...authorityOfKey(catalog, key),
  };
}

export async function listApiKeys({ db, clock, catalog }: Services, args: SearchArgs) {
  const text = containing(args.search);
  const keys = await pageInDatabase<ApiKey, Prisma.ApiKeyWhereInput>(args, {
    where: text ? { OR: [{ name: text }, { prefix: text }, { createdBy: text }] } : {},
    order: { createdAt: 'time', id: 'text' },
    descending: true,
    find: (seek) => db.client.apiKey.findMany(seek),
    count: (capped) => db.client.apiKey.count(capped),
  });
  return mapConnection(keys, (key) => toKeyView(catalog, key, clock.now()));
}

export async function findApiKey({ db, clock, catalog }: Services, id: string): Promise<ApiKeyView | null> {
  const key = await db.client.apiKey.findUnique({ where: { id } });
  return key && toKeyView(catalog, key, clock.now());
}
