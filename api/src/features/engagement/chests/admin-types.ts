import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf, PageArgs } from '../../../graphql/connection';
import { Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { Reward } from '../../economy/rewards';
import { OverlayIdField } from '../../publishing/provenance';
import { PrizeOdds } from './types';

@ObjectType()
class ChestYieldLine {
  @Field(() => String, { description: '`Currency` or `Item`.' })
  kind!: string;

  @Field(() => ID)
  id!: string;

  @Field(() => Float)
  amount!: number;
}

@ObjectType()
export class ChestYield {
  @Field(() => [PrizeOdds])
  prizes!: PrizeOdds[];

  @Field(() => [ChestYieldLine], { description: 'What one opening gives on average, guarantee included.' })
  lines!: ChestYieldLine[];

  @Field(() => Float, { nullable: true, description: "Their worth in the currency of the chest's price." })
  worth!: number | null;
}

@ObjectType('ChestOpening')
@Label('Chest opening', '开箱记录')
export class ChestOpeningView {
  @Field(() => ID)
  id!: string;

  @Field(() => DateTime)
  @Label('Time', '时间')
  at!: Date;

  @Field(() => ID)
  @Label('Chest', '宝箱')
  @Reference('Chest')
  @Widget('servedSubject')
  chestId!: string;

  @Field(() => Int)
  @Label('Opened', '次数')
  quantity!: number;

  @Field(() => Reward, { description: 'Empty when a rule opened it.' })
  @Label('Paid', '消耗')
  @Widget('reward')
  cost!: Reward;

  @Field(() => Reward)
  @Label('Received', '获得')
  @Widget('reward')
  goods!: unknown;

  @Field(() => [String])
  @Label('Tags', '标记')
  tags!: string[];

  @Field(() => Int)
  @Label('Rare', '稀有')
  rareCount!: number;

  @Field(() => Boolean)
  @Label('Mailed', '已转邮件')
  mailed!: boolean;

  @Field(() => Int)
  @Label('Release', '版本')
  @Widget('release')
  releaseVersion!: number;
}

@ArgsType()
export class ChestOpeningArgs extends PageArgs {
  @OverlayIdField()
  overlayId?: string | null;
}

export const ChestOpeningConnection = connectionOf(ChestOpeningView, 'ChestOpening');
