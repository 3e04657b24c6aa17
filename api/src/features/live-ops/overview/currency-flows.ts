import { Field, Float, ID, ObjectType } from 'type-graphql';
import { OTHER, type Release } from '../../../content';
import type { Tx } from '../../../core/database';
import type { Scope } from '../../../core/services';
import { Currency, LedgerCause, offeredCauses } from '../../economy/wallet';
import { daysBetween, type Day } from './days';
import type { DayRange } from './range';

/** Floats, since a sum of balances may outgrow what one balance can hold. */
@ObjectType()
class Flow {
  @Field(() => Float)
  earned!: number;

  @Field(() => Float)
  spent!: number;
}

@ObjectType()
class DayFlow extends Flow {
  @Field(() => String)
  day!: Day;
}

@ObjectType()
class CauseFlow extends Flow {
  @Field(() => LedgerCause)
  cause!: string;
}

@ObjectType()
export class CurrencyFlow {
  @Field(() => ID)
  currencyId!: string;

  @Field(() => String)
  name!: string;

  @Field(() => [DayFlow])
  days!: DayFlow[];

  @Field(() => [CauseFlow], { description: 'The largest first.' })
  causes!: CauseFlow[];
}

interface Sum extends Flow {
  currencyId: string;
  day: Day | null;
  cause: string | null;
}

export const currencyName = (release: Release, id: string) => release.find(Currency, id)?.name ?? id;

/** The currencies that moved in the range, published or not. */
export async function readCurrencyFlows(
  reader: Tx,
  { release, catalog }: Scope,
  { from, to }: DayRange,
): Promise<CurrencyFlow[]> {
  const sums = await reader.sql<Sum[]>`
    SELECT "currencyId", to_char(day, 'YYYY-MM-DD') AS day, cause,
      sum(earned)::float8 AS earned, sum(spent)::float8 AS spent
    FROM (
      SELECT "currencyId", day, earned, spent,
        CASE WHEN cause = ANY(${offeredCauses(catalog)}::text[]) THEN cause ELSE ${OTHER}::text END AS cause
      FROM "RollUpCurrency" WHERE day BETWEEN ${from}::text::date AND ${to}::text::date
    ) shown
    GROUP BY "currencyId", GROUPING SETS (day, cause) ORDER BY "currencyId", sum(earned + spent) DESC, cause`;

  return [...new Set(sums.map(({ currencyId }) => currencyId))].map((currencyId) => {
    const own = sums.filter((sum) => sum.currencyId === currencyId);
    const byDay = new Map(own.map((sum) => [sum.day, sum]));
    return {
      currencyId,
      name: currencyName(release, currencyId),
      days: daysBetween(from, to).map((day) => ({
        day,
        earned: byDay.get(day)?.earned ?? 0,
        spent: byDay.get(day)?.spent ?? 0,
      })),
      causes: own.flatMap(({ cause, earned, spent }) => (cause === null ? [] : { cause, earned, spent })),
    };
  });
}
