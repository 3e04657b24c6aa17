import type { Prisma, Purchase, Tx } from '../../../core/database';
import { pageInDatabase, withinNumbers, withinTimes } from '../../../graphql/page-in-database';
import { underOverlay } from '../../publishing/provenance';
import type { PurchaseListArgs } from './admin-types';

export async function listPurchases(reader: Tx, args: PurchaseListArgs) {
  const { accountId, filter } = args;
  const refunded = filter?.refunded ?? undefined;
  return pageInDatabase<Purchase, Prisma.PurchaseWhereInput>(args, {
    where: {
      accountId: accountId ?? undefined,
      mallPriceId: filter?.mallPriceId ?? undefined,
      at: withinTimes(filter?.at),
      releaseVersion: withinNumbers(filter?.releaseVersion),
      overlays: await underOverlay(reader, filter?.overlayId),
      ...(refunded === undefined ? {} : { refundedAt: refunded ? { not: null } : null }),
    },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.purchase.findMany(seek),
    count: (capped) => reader.purchase.count(capped),
  });
}
