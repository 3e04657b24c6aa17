import { Field, ID, Int } from 'type-graphql';
import { Collection, Default, WarnOnJump, NameTranslations, type LocalizedText } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { say, type Message } from '../../../core/messages';
import { Constraint, declareEnum, Help, Label, Reference } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';
import { isEmptyReward, Reward } from '../rewards';

export const LimitPeriod = { EVER: 'EVER', DAY: 'DAY', WEEK: 'WEEK' } as const;
export type LimitPeriod = keyof typeof LimitPeriod;
declareEnum('LimitPeriod', LimitPeriod, {
  EVER: ['For good', '永久'],
  DAY: ['Per day', '每天'],
  WEEK: ['Per week', '每周'],
});

@Collection({
  plural: 'mallPrices',
  label: ['Mall price', '商城价格'],
  pluralLabel: ['Mall prices', '商城价格'],
  title: 'name',
  orderBy: 'sortOrder',
  group: 'economy',
  icon: 'store',
})
@Help('Offers in the mall. Each sells one item or a bundle.', '商城中的商品，每项出售一件物品或一个礼包。')
export class MallPrice {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { nullable: true })
  @Label('Name', '名称')
  @Constraint({ maxLength: 200 })
  name!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Item', '物品')
  @Help('Leave it empty to sell a bundle.', '出售礼包时请留空。')
  @Reference('Item')
  itemId!: string | null;

  @Field(() => Reward, { nullable: true })
  @Label('Bundle', '礼包')
  reward!: Reward | null;

  @Field(() => ID)
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId!: string;

  @Field(() => SafeInt)
  @Label('Price', '价格')
  @Constraint({ min: 0 })
  @WarnOnJump()
  price!: number;

  @Field(() => SafeInt, { nullable: true })
  @Label('Sale price', '促销价')
  @Constraint({ min: 0 })
  @WarnOnJump({ base: 'price' })
  salePrice!: number | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Sale starts', '促销开始')
  saleStartsAt!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Sale ends', '促销结束')
  saleEndsAt!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Sold from', '上架时间')
  availableFrom!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Sold until', '下架时间')
  availableUntil!: string | null;

  @Field(() => Int, { nullable: true })
  @Label('Limit per player', '每位玩家限购')
  @Constraint({ min: 1 })
  purchaseLimit!: number | null;

  @Field(() => LimitPeriod)
  @Label('Limit applies', '限购周期')
  @Default(LimitPeriod.EVER)
  limitPeriod!: LimitPeriod;

  @Field(() => Int)
  @Label('Sort order', '排序')
  @Default(0)
  sortOrder!: number;

  @NameTranslations()
  localizedName!: LocalizedText | null;

  static check(offer: MallPrice): FieldProblem[] {
    const { itemId, reward, salePrice, saleStartsAt, saleEndsAt } = offer;
    const endsTooSoon = (start: string | null, end: string | null) => !!start && !!end && end <= start;
    const rules: [broken: boolean, path: keyof MallPrice, message: Message, rule: string][] = [
      [!itemId && !reward, 'itemId', say('itemOrBundle'), 'required'],
      [!!itemId && !!reward, 'reward', say('itemWithBundle'), 'itemOrBundle'],
      [!!reward && isEmptyReward(reward), 'reward', say('emptyReward'), 'emptyReward'],
      [salePrice === null && !!(saleStartsAt ?? saleEndsAt), 'salePrice', say('requiredWithSaleDates'), 'required'],
      [endsTooSoon(saleStartsAt, saleEndsAt), 'saleEndsAt', say('afterStart'), 'afterStart'],
      [endsTooSoon(offer.availableFrom, offer.availableUntil), 'availableUntil', say('afterStart'), 'afterStart'],
    ];
    return rules.filter(([broken]) => broken).map(([, path, message, rule]) => ({ path, message, rule }));
  }
}
