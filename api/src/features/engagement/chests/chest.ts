import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Collection, Default, NameTranslations, WarnOnJump, type LocalizedText } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { say, type Message } from '../../../core/messages';
import { Constraint, Help, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';
import { isEmptyReward, Reward } from '../../economy/rewards';

@ObjectType()
@Label('Prize', '奖品')
export class ChestPrize {
  @Field(() => Int)
  @Label('Weight', '权重')
  @Default(1)
  @Constraint({ min: 1 })
  @WarnOnJump()
  weight!: number;

  @Field(() => Boolean)
  @Label('Rare', '稀有')
  @Default(false)
  rare!: boolean;

  @Field(() => String, { nullable: true })
  @Label('Tag for rules', '规则标记')
  @Constraint({ maxLength: 200 })
  tag!: string | null;

  @Field(() => Reward, { nullable: true })
  @Label('Reward', '奖励')
  reward!: Reward | null;
}

@Collection({
  plural: 'chests',
  label: ['Chest', '宝箱'],
  pluralLabel: ['Chests', '宝箱'],
  title: 'name',
  group: 'rewards',
  icon: 'dices',
})
@Help(
  'Each opening draws one prize by weight. Players can see the odds.',
  '每次开启按权重抽取一个奖品。玩家可以查看概率。',
)
export class Chest {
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

  @Field(() => ID, { nullable: true })
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId!: string | null;

  @Field(() => SafeInt, { nullable: true })
  @Label('Price', '价格')
  @Constraint({ min: 1 })
  @WarnOnJump()
  price!: number | null;

  @Field(() => ID, { nullable: true })
  @Label('Item that opens it', '开启所用物品')
  @Help(
    'One is used up in place of the price. To give the chest as a reward, give this item.',
    '消耗一个即可免费开启。要把宝箱作为奖励发放，发放该物品即可。',
  )
  @Reference('Item')
  itemId!: string | null;

  @Field(() => Int, { nullable: true })
  @Label('Guarantee after misses', '保底次数')
  @Help(
    'After so many openings in a row without a rare prize, the next one is rare.',
    '连续这么多次未抽到稀有奖品后，下一次必得稀有奖品。',
  )
  @Constraint({ min: 1, max: 10_000 })
  @WarnOnJump()
  guaranteeAfter!: number | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Sold from', '上架时间')
  availableFrom!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Sold until', '下架时间')
  availableUntil!: string | null;

  @Field(() => [ChestPrize])
  @Label('Prizes', '奖品')
  @Constraint({ minItems: 1, maxItems: 200 })
  prizes!: ChestPrize[];

  @NameTranslations()
  localizedName!: LocalizedText | null;

  static check({ currencyId, price, guaranteeAfter, prizes, availableFrom, availableUntil }: Chest): FieldProblem[] {
    type Rule = [broken: boolean, path: string, message: Message];
    const isMixed = prizes.some(({ rare }) => rare) && prizes.some(({ rare }) => !rare);
    const rules: Rule[] = [
      [!currencyId !== !price, price ? 'currencyId' : 'price', say('priceWithCurrency')],
      [!currencyId && !price && !!(availableFrom ?? availableUntil), 'price', say('requiredWithSellingDates')],
      [!!availableFrom && !!availableUntil && availableUntil <= availableFrom, 'availableUntil', say('afterStart')],
      [!!guaranteeAfter && !isMixed, 'guaranteeAfter', say('guaranteeNeedsBoth')],
      ...prizes.map(({ reward, tag }, index): Rule => {
        return [!tag && (!reward || isEmptyReward(reward)), `prizes.${index}.reward`, say('rewardOrTag')];
      }),
    ];
    return rules.filter(([broken]) => broken).map(([, path, message]) => ({ path, message }));
  }
}
