import { Field, ID, Int } from 'type-graphql';
import { Collection, Default, NameTranslations, Unique, type LocalizedText } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { say } from '../../../core/messages';
import { Constraint, declareEnum, Help, Label, Widget } from '../../../graphql/directives/decorators';
import { isEmptyReward, Reward } from '../../economy/rewards';

export const ProductKind = { CONSUMABLE: 'CONSUMABLE', ONE_TIME: 'ONE_TIME' } as const;
export type ProductKind = keyof typeof ProductKind;
declareEnum('ProductKind', ProductKind, { CONSUMABLE: ['Consumable', '消耗型'], ONE_TIME: ['One-time', '一次性'] });

@Collection({
  plural: 'products',
  label: ['Product', '充值商品'],
  pluralLabel: ['Products', '充值商品'],
  title: 'name',
  orderBy: 'sortOrder',
  group: 'economy',
  icon: 'gem',
})
@Help('What players buy with real money. Each store sets the price.', '玩家用真实货币购买的商品，价格在各商店中设置。')
export class Product {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ maxLength: 200 })
  name!: string;

  @Field(() => String, { nullable: true })
  @Label('Icon', '图标')
  @Widget('image')
  @Constraint({ maxLength: 2000 })
  iconUrl!: string | null;

  @Field(() => ProductKind)
  @Label('Kind', '类型')
  @Help('A player owns a one-time product for good, and gets it once.', '一次性商品永久归玩家所有，且只发放一次。')
  @Default(ProductKind.CONSUMABLE)
  kind!: ProductKind;

  @Field(() => Reward, { nullable: true })
  @Label('Reward', '奖励')
  reward!: Reward | null;

  @Field(() => String, { nullable: true })
  @Label('App Store id', 'App Store 商品 ID')
  @Help('The product ID in App Store Connect.', 'App Store Connect 中的产品 ID。')
  @Constraint({ pattern: '^[\\w.-]{1,255}$' })
  @Unique()
  appleProductId!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Google Play id', 'Google Play 商品 ID')
  @Help('The product ID in the Play Console.', 'Play 管理中心中的商品 ID。')
  @Constraint({ pattern: '^[\\w.-]{1,255}$' })
  @Unique()
  googleProductId!: string | null;

  @Field(() => Int)
  @Label('Sort order', '排序')
  @Default(0)
  sortOrder!: number;

  @NameTranslations()
  localizedName!: LocalizedText | null;

  static check({ kind, reward }: Product): FieldProblem[] {
    const givesNothing = kind === 'CONSUMABLE' && (!reward || isEmptyReward(reward));
    return givesNothing ? [{ path: 'reward', message: say('consumableNeedsReward'), rule: 'emptyReward' }] : [];
  }
}
