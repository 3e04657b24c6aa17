import type { Identity, Tx } from '../../../core/database';
import { mapConnection, type PageArgs } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { DEVICE } from '../accounts';

export async function listIdentities(reader: Tx, accountId: string, page: PageArgs) {
  const identities = await pageInDatabase<Identity, object>(page, {
    where: { accountId },
    order: { createdAt: 'time', id: 'text' },
    find: (seek) => reader.identity.findMany(seek),
    count: (capped) => reader.identity.count(capped),
  });
  return mapConnection(identities, (identity) => ({
    ...identity,
    subject: identity.provider === DEVICE ? null : identity.subject,
  }));
}

/** Prisma merges the `findUnique` calls of one tick, so a page of accounts costs two queries. */
export async function providersOfAccount(reader: Tx, id: string): Promise<string[]> {
  const identities = await reader.account
    .findUnique({ where: { id } })
    .identities({ where: { provider: { not: DEVICE } }, select: { provider: true } });
  return [...new Set(identities?.map(({ provider }) => provider))].sort();
}
