import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Default } from '../../content';
import { Constraint, Label, Reference } from '../../graphql/directives/decorators';
import { SafeInt } from '../../graphql/scalars';

@ObjectType()
@Label('Currency', '货币')
export class CurrencyAmount {
  @Field(() => ID)
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId!: string;

  @Field(() => SafeInt)
  @Label('Amount', '数量')
  @Constraint({ min: 1 })
  amount!: number;
}

@ObjectType()
@Label('Item', '物品')
export class ItemQuantity {
  @Field(() => ID)
  @Label('Item', '物品')
  @Reference('Item')
  itemId!: string;

  @Field(() => Int)
  @Label('Quantity', '数量')
  @Constraint({ min: 1 })
  quantity!: number;
}

@ObjectType()
@Label('Reward', '奖励')
export class Reward {
  @Field(() => [CurrencyAmount])
  @Label('Currencies', '货币')
  @Default([])
  @Constraint({ maxItems: 20 })
  currencies!: CurrencyAmount[];

  @Field(() => [ItemQuantity])
  @Label('Items', '物品')
  @Default([])
  @Constraint({ maxItems: 50 })
  items!: ItemQuantity[];
}

export function isEmptyReward({ currencies, items }: Reward): boolean {
  return currencies.length === 0 && items.length === 0;
}
