import { Field, Int, ObjectType } from 'type-graphql';
import { Prisma, type Tx } from '../../../core/database';
import { decimalOf } from '../../commerce/payments';
import { addDays, calendarOf, daysBetween, startOfDay, type Day } from './days';
import type { DayRange } from './range';

@ObjectType()
class Takings {
  @Field(() => String, { description: 'An exact decimal: what players paid, before refunds, fees and tax.' })
  revenue!: string;

  @Field(() => String, { description: 'What was refunded in this time, whenever it was paid.' })
  refunded!: string;

  @Field(() => Int)
  payments!: number;

  @Field(() => Int)
  refunds!: number;

  @Field(() => Int)
  payingPlayers!: number;
}

@ObjectType()
class DayRevenue extends Takings {
  @Field(() => String)
  day!: Day;
}

@ObjectType()
class CurrencyRevenue extends Takings {
  @Field(() => String, { description: 'Such as USD.' })
  currency!: string;

  @Field(() => [DayRevenue], { description: 'Only those with a payment or a refund.' })
  days!: DayRevenue[];
}

@ObjectType({ description: 'Without sandbox payments.' })
export class RevenueFigures {
  @Field(() => Int, { description: 'Each counts once, in however many currencies they paid.' })
  payingPlayers!: number;

  @Field(() => Int, { description: 'Payments whose store has not told the price yet. They are in no currency.' })
  unpriced!: number;

  @Field(() => [CurrencyRevenue], { description: 'The one with the most payments first.' })
  currencies!: CurrencyRevenue[];
}

interface Sum extends Pick<Takings, 'payments' | 'refunds' | 'payingPlayers'> {
  isAll: boolean;
  currency: string | null;
  /** From 1. Null for the whole range. */
  place: number | null;
  paidMicros: string;
  refundedMicros: string;
}

/** A promo code or Family Sharing makes nobody a paying player. */
const IS_REVENUE = Prisma.sql`NOT sandbox AND "accountId" IS NOT NULL AND "amountMicros" IS DISTINCT FROM 0`;

/**
 * Reads the range's own payments by the indexes on their times. They are not rolled up, since a price may come later
 * and a refund be reversed, and since distinct players do not add up from day to day.
 */
export async function readRevenue(reader: Tx, { from, to, timeZone }: DayRange): Promise<RevenueFigures> {
  const dayOf = calendarOf(timeZone);
  const days = daysBetween(from, to);
  const starts = days.map((day) => startOfDay(day, dayOf).toISOString());
  const [start, end] = [startOfDay(from, dayOf), startOfDay(addDays(to, 1), dayOf)];
  const sums = await reader.sql<Sum[]>`
    SELECT GROUPING(currency) = 1 AS "isAll", currency, place,
      coalesce(sum(paid), 0)::text AS "paidMicros", coalesce(sum(refunded), 0)::text AS "refundedMicros",
      count(payer)::int AS payments, count(refunded)::int AS refunds, count(DISTINCT payer)::int AS "payingPlayers"
    FROM (
      SELECT currency, width_bucket(at, ${starts}::text[]::timestamptz[]) AS place,
        "accountId" COLLATE "C" AS payer, "amountMicros" AS paid, NULL::bigint AS refunded
      FROM "Payment" WHERE at >= ${start} AND at < ${end} AND ${IS_REVENUE}
      UNION ALL
      SELECT currency, width_bucket("refundedAt", ${starts}::text[]::timestamptz[]), NULL, NULL, "refundedMicros"
      FROM "Payment" WHERE "refundedAt" >= ${start} AND "refundedAt" < ${end} AND ${IS_REVENUE}
    ) moves
    GROUP BY ROLLUP (currency, place) ORDER BY place NULLS FIRST, payments DESC, currency`;

  const takingsOf = ({ paidMicros, refundedMicros, payments, refunds, payingPlayers }: Sum, currency: string) => ({
    ...{ payments, refunds, payingPlayers },
    revenue: decimalOf(BigInt(paidMicros), currency),
    refunded: decimalOf(BigInt(refundedMicros), currency),
  });
  const daysOf = (currency: string) =>
    sums.flatMap((sum) => {
      const day = sum.currency === currency && sum.place && days[sum.place - 1];
      return day ? { day, ...takingsOf(sum, currency) } : [];
    });
  const totals = sums.filter(({ isAll, place }) => !isAll && place === null);
  return {
    payingPlayers: sums.find(({ isAll }) => isAll)?.payingPlayers ?? 0,
    unpriced: totals.find(({ currency }) => currency === null)?.payments ?? 0,
    currencies: totals.flatMap((sum) => {
      const { currency } = sum;
      return currency === null ? [] : { currency, ...takingsOf(sum, currency), days: daysOf(currency) };
    }),
  };
}
