import { Prisma } from '../../../core/database';
import type { TraitSource } from '../../../hooks/trait';

const keptBy = (accountId: Prisma.Sql) =>
  Prisma.sql`FROM "Payment" WHERE "accountId" = ${accountId} AND NOT sandbox AND state <> 'REFUNDED'`;

export const paymentTraits: TraitSource = () => [
  {
    id: 'payments',
    label: ['Real-money payments', '充值次数'],
    help: ['Sandbox payments and those refunded in full do not count.', '不含沙盒充值和已全额退款的充值。'],
    kind: 'NUMBER',
    max: 1000,
    permission: 'economy.read',
    sql: ({ accountId, count }) => count(Prisma.sql`${keptBy(accountId)} ORDER BY sequence`),
  },
  {
    id: 'amountPaid',
    label: ['Real money paid', '充值金额'],
    help: [
      'In one currency, after refunds and without sandbox payments. Nothing is converted.',
      '单一币种的金额，已扣除退款，不含沙盒充值，不做汇率换算。',
    ],
    kind: 'NUMBER',
    of: { label: ['Currency code, such as USD', '币种代码，例如 CNY'], pattern: /^[A-Z]{3}$/i },
    permission: 'economy.read',
    sql: ({ accountId, of }) => Prisma.sql`(
      SELECT coalesce(sum("amountMicros" - "refundedMicros"), 0) * 0.000001
      ${keptBy(accountId)} AND currency = ${of?.toUpperCase()})`,
  },
];
