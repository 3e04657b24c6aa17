import { DAY } from '../../../../core/clock';
import { Prisma } from '../../../../core/database';
import type { Translated } from '../../../../core/text';
import type { MetricSpec } from '../../../../hooks/metrics';
import { HISTORY_KEPT_FOR } from '../../../players/accounts';

/** These take currency away without the player's doing. */
const CORRECTIONS = ['ADJUSTMENT', 'REPAIR', 'REFUND', 'PAYMENT_REFUND', 'HOOK_PAYMENT_REFUNDED'];

/** In hours, which are the same in every zone. */
const daysLater = (days: number) => Prisma.sql`"servedAt" + ${`${days * 24} hours`}::interval`;

const retention = (day: number, label: Translated): MetricSpec => ({
  label,
  unit: 'SHARE',
  knownAfter: (day + 1) * DAY,
  keptFor: HISTORY_KEPT_FOR,
  records: () => Prisma.sql`
    SELECT counted.*, 1 AS amount FROM counted JOIN "ActivePeriod" USING ("accountId")
    WHERE "endedAt" >= ${daysLater(day)} AND "startedAt" < ${daysLater(day + 1)}`,
});

/** Those that every game has. */
export const CORE_METRICS: Record<string, MetricSpec> = {
  PURCHASED: {
    label: ['Bought in the mall', '商城购买率'],
    unit: 'SHARE',
    records: ({ until }) => Prisma.sql`
      SELECT counted.*, 1 AS amount FROM counted JOIN "Purchase" USING ("accountId")
      WHERE at BETWEEN "servedAt" AND ${until} AND ("refundedAt" IS NULL OR "refundedAt" > ${until})`,
  },
  CURRENCY_SPENT: {
    label: ['Currency spent', '货币消耗'],
    unit: 'AMOUNT',
    needsCurrency: true,
    records: ({ until, currencyId }) => Prisma.sql`
      SELECT counted.*, -amount AS amount FROM counted JOIN "LedgerEntry" entry USING ("accountId")
      WHERE at BETWEEN "servedAt" AND ${until} AND at >= (SELECT min("servedAt") FROM counted)
        AND "currencyId" = ${currencyId} AND amount < 0 AND cause <> ALL(${CORRECTIONS}::text[])
        AND NOT EXISTS (SELECT FROM "Purchase" WHERE id = entry."recordId" AND "refundedAt" <= ${until})`,
  },
  PAID: {
    label: ['Paid real money', '付费率'],
    unit: 'SHARE',
    records: ({ until }) => Prisma.sql`
      SELECT counted.*, 1 AS amount FROM counted JOIN "Payment" USING ("accountId")
      WHERE at BETWEEN "servedAt" AND ${until} AND NOT sandbox AND "amountMicros" IS DISTINCT FROM 0
        AND ("refundedShare" < 1 OR "refundedAt" > ${until})`,
  },
  RETAINED_DAY_1: retention(1, ['Day-1 retention', '次日留存']),
  RETAINED_DAY_7: retention(7, ['Day-7 retention', '7 日留存']),
};
