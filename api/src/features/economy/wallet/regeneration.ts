import { Field, Int, ObjectType } from 'type-graphql';
import { Default, Extends, WarnOnJump, type Content } from '../../../content';
import { Constraint, Help, Label } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { Currency } from './currency';

const YEAR_IN_SECONDS = 366 * 24 * 3600;

@ObjectType()
@Label('Refill', '自动恢复')
export class CurrencyRegeneration {
  @Field(() => SafeInt)
  @Label('Amount each time', '每次恢复')
  @Default(1)
  @Constraint({ min: 1 })
  @WarnOnJump()
  amount!: number;

  @Field(() => Int)
  @Label('Seconds between', '间隔秒数')
  @Constraint({ min: 1, max: YEAR_IN_SECONDS })
  @WarnOnJump()
  everySeconds!: number;

  @Field(() => SafeInt)
  @Label('Up to', '恢复上限')
  @Constraint({ min: 1 })
  @WarnOnJump()
  upTo!: number;
}

@Extends(Currency)
export class RefillingCurrency {
  @Field(() => CurrencyRegeneration, { nullable: true })
  @Label('Refills by itself', '自动恢复')
  @Help(
    'For energy or lives. It also refills while the player is away, and gifts may exceed the cap.',
    '用于体力或生命。玩家离线时也会恢复，赠送的数量可以超过上限。',
  )
  regeneration!: CurrencyRegeneration | null;
}

export function regenerationOf(content: Content, currencyId: string): CurrencyRegeneration | null {
  return content.model.has(RefillingCurrency)
    ? (content.find(RefillingCurrency, currencyId)?.regeneration ?? null)
    : null;
}
