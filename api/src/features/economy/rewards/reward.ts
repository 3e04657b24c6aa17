import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Default, WarnOnJump } from '../../../content';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { Constraint, Label, Reference } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';

@ObjectType()
@InputType('CurrencyAmountInput')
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
@InputType('ItemQuantityInput')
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
  @WarnOnJump()
  currencies!: CurrencyAmount[];

  @Field(() => [ItemQuantity])
  @Label('Items', '物品')
  @Default([])
  @Constraint({ maxItems: 50 })
  @WarnOnJump()
  items!: ItemQuantity[];
}

@InputType()
export class RewardInput {
  @Field(() => [CurrencyAmount], { nullable: true })
  @Label('Currencies', '货币')
  @Constraint({ maxItems: 20 })
  currencies?: CurrencyAmount[] | null;

  @Field(() => [ItemQuantity], { nullable: true })
  @Label('Items', '物品')
  @Constraint({ maxItems: 50 })
  items?: ItemQuantity[] | null;
}

export function isEmptyReward({ currencies, items }: Reward): boolean {
  return currencies.length === 0 && items.length === 0;
}

function totals(parts: [id: string, amount: number][], times: number): [string, number][] {
  const sums = new Map<string, number>();
  for (const [id, amount] of parts) sums.set(id, (sums.get(id) ?? 0) + amount * times);
  if (![...sums.values()].every(Number.isSafeInteger)) throw invalidField('quantity', say('amountTooLarge'));
  return [...sums];
}

/** One line for each currency and item, so that a ceiling cannot be dodged by listing one twice. */
export function totalReward({ currencies, items }: RewardInput, times = 1): Reward {
  const amounts = (currencies ?? []).map(({ currencyId, amount }): [string, number] => [currencyId, amount]);
  const quantities = (items ?? []).map(({ itemId, quantity }): [string, number] => [itemId, quantity]);
  return {
    currencies: totals(amounts, times).map(([currencyId, amount]) => ({ currencyId, amount })),
    items: totals(quantities, times).map(([itemId, quantity]) => ({ itemId, quantity })),
  };
}

export function amountsIn({ currencies, items }: Reward): number[] {
  return [...currencies.map(({ amount }) => amount), ...items.map(({ quantity }) => quantity)];
}
