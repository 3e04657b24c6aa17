import { Field, Float, ID, ObjectType } from 'type-graphql';
import type { Release } from '../../../content';
import type { Tx } from '../../../core/database';
import { Item } from '../../economy/bag';
import { MallPrice } from '../../economy/mall';
import { currencyName } from './currency-flows';
import type { DayRange } from './range';

@ObjectType({ description: 'Refunded purchases are left out.' })
export class BestSeller {
  @Field(() => ID)
  mallPriceId!: string;

  @Field(() => String)
  name!: string;

  @Field(() => Boolean, { description: 'The offer is in the live release.' })
  published!: boolean;

  @Field(() => ID)
  currencyId!: string;

  @Field(() => String)
  currencyName!: string;

  @Field(() => Float)
  sold!: number;

  @Field(() => Float)
  paid!: number;
}

export async function readBestSellers(reader: Tx, release: Release, { from, to }: DayRange): Promise<BestSeller[]> {
  const sales = await reader.sql<Pick<BestSeller, 'mallPriceId' | 'currencyId' | 'sold' | 'paid'>[]>`
    SELECT "mallPriceId", "currencyId", sum(sold)::float8 AS sold, sum(paid)::float8 AS paid
    FROM "RollUpSale" WHERE day BETWEEN ${from}::text::date AND ${to}::text::date
    GROUP BY 1, 2 HAVING sum(sold) > 0 ORDER BY 3 DESC, 4 DESC, 1, 2 LIMIT 10`;
  return sales.map((sale) => {
    const offer = release.find(MallPrice, sale.mallPriceId);
    return {
      ...sale,
      name: offer?.name ?? release.find(Item, offer?.itemId ?? '')?.name ?? sale.mallPriceId,
      published: offer !== undefined,
      currencyName: currencyName(release, sale.currencyId),
    };
  });
}
