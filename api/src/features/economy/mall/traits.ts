import { Prisma } from '../../../core/database';
import type { TraitSource } from '../../../hooks/trait';

export const purchaseTraits: TraitSource = () => [
  {
    id: 'purchases',
    label: ['Mall purchases', '商城购买次数'],
    help: ['Of one offer, or of all. Refunded ones do not count.', '某个商品或全部商品的购买次数，不含已退款的。'],
    kind: 'NUMBER',
    of: { label: ['Offer', '商品'], reference: 'MallPrice', isOptional: true },
    max: 1000,
    permission: 'economy.read',
    sql: ({ accountId, of, count }) =>
      count(Prisma.sql`
        FROM "Purchase" WHERE "accountId" = ${accountId} AND "refundedAt" IS NULL
        ${of === null ? Prisma.empty : Prisma.sql`AND "mallPriceId" = ${of}`} ORDER BY "mallPriceId", at`),
  },
];
