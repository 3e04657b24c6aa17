import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { Constraint, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';
import { Reward } from '../rewards';

@ArgsType()
export class PurchaseArgs {
  @Field(() => ID)
  mallPriceId!: string;

  @Field(() => ID, {
    nullable: true,
    description: 'Not needed when the offer needs no character, or there is only one.',
  })
  characterId?: string | null;

  @Field(() => Int, { defaultValue: 1 })
  @Constraint({ min: 1, max: 9999 })
  quantity!: number;

  @Field(() => SafeInt, { description: 'The price of one that the player was shown. Any other is PRICE_CHANGED.' })
  expectedPrice!: number;

  @Field(() => ID, { description: 'Remembered for good: a repeat returns the first purchase and charges nothing.' })
  requestId!: string;
}

@ObjectType('Purchase')
export class PlayerPurchase {
  @Field(() => ID)
  id!: string;

  @Field(() => DateTime)
  @Label('Time', '时间')
  at!: Date;

  @Field(() => ID)
  @Label('Offer', '商品')
  @Reference('MallPrice')
  @Widget('servedSubject')
  mallPriceId!: string;

  @Field(() => ID, { nullable: true })
  @Label('Character', '角色')
  @Reference('Character')
  characterId!: string | null;

  @Field(() => Int)
  @Label('Quantity', '数量')
  quantity!: number;

  @Field(() => ID)
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId!: string;

  @Field(() => SafeInt, { description: 'For the whole quantity.' })
  @Label('Paid', '实付')
  paid!: number | bigint;

  @Field(() => Reward)
  @Label('Received', '获得')
  @Widget('reward')
  goods!: unknown;
}

@ObjectType({ description: 'An offer as it stands for this player at this moment.' })
export class MallOffer {
  @Field(() => ID)
  mallPriceId!: string;

  @Field(() => SafeInt, { description: 'The sale price during a sale.' })
  price!: number;

  @Field(() => Int, { nullable: true, description: 'How many more the player may buy. Null without a limit.' })
  remaining!: number | null;

  @Field(() => DateTime, { nullable: true, description: 'When a daily or weekly limit starts again.' })
  resetsAt!: Date | null;
}
