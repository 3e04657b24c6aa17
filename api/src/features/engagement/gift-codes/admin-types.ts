import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { connectionOf, PageArgs } from '../../../graphql/connection';
import {
  Confidential,
  Constraint,
  declareEnum,
  Help,
  Label,
  Reference,
  Requires,
  Widget,
} from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { Reward, RewardInput } from '../../economy/rewards';
import { MOST_IN_BATCH } from './codes';
import { GiftCodeState } from './stored-code';

declareEnum('GiftCodeState', GiftCodeState, {
  SCHEDULED: ['Scheduled', '待开始'],
  LIVE: ['Live', '可兑换'],
  ON_HOLD: ['On hold', '已暂停'],
  USED_UP: ['Used up', '已用完'],
  ENDED: ['Ended', '已结束'],
  OFF: ['Off', '已关闭'],
});

@ObjectType()
@InputType()
export class GiftCodeTerms {
  @Field(() => String)
  @Label('Name', '名称')
  @Help('For the team and the ledger. Keep the code out of it.', '供团队和流水使用，请勿在其中写出兑换码。')
  @Constraint({ minLength: 1, maxLength: 200 })
  name!: string;

  @Field(() => DateTime, { nullable: true })
  @Label('Starts', '开始时间')
  startsAt?: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Ends', '结束时间')
  endsAt?: Date | null;

  @Field(() => ID, { nullable: true })
  @Label('Segment', '玩家分群')
  @Help(
    'Only its members can redeem it. Leave it empty for everyone.',
    '仅该分群中的玩家可以兑换。留空表示面向全体玩家。',
  )
  @Reference('Segment')
  @Widget('sizedSegment')
  segmentId?: string | null;
}

@InputType({ description: 'A time or a segment that is left out keeps its value.' })
export class UpdateGiftCodeInput extends GiftCodeTerms {
  @Field(() => Int)
  @Label('Limit', '兑换上限')
  @Help('How many players may redeem it. Each can once.', '最多可由多少位玩家兑换，每人限一次。')
  @Constraint({ min: 1 })
  maxRedemptions!: number;
}

@InputType()
export class CreateGiftCodeInput extends UpdateGiftCodeInput {
  @Field(() => String, { nullable: true })
  @Label('Code', '兑换码')
  @Help(
    'Leave it empty for one that nobody can guess. Case, spaces and dashes do not matter.',
    '留空则生成一个无法猜中的兑换码。不区分大小写，空格和连字符会被忽略。',
  )
  @Constraint({ maxLength: 64 })
  @Confidential()
  code?: string | null;

  @Field(() => RewardInput)
  @Label('Reward', '奖励')
  @Widget('reward')
  reward!: RewardInput;
}

@InputType()
export class CreateGiftCodeBatchInput extends GiftCodeTerms {
  @Field(() => Int)
  @Label('Number of codes', '兑换码数量')
  @Help('Each works once, and a player can use one of them.', '每个兑换码只能使用一次，每位玩家限用其中一个。')
  @Constraint({ min: 1, max: MOST_IN_BATCH })
  count!: number;

  @Field(() => RewardInput)
  @Label('Reward', '奖励')
  @Widget('reward')
  reward!: RewardInput;
}

/** Its source is the stored row. */
@ObjectType('GiftCode')
@Label('Gift code', '礼包码')
export class GiftCodeView extends GiftCodeTerms {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { nullable: true, description: 'Null for a batch.' })
  @Requires('codes.manage')
  @Label('Code', '兑换码')
  code!: string | null;

  @Field(() => Boolean)
  @Label('Single-use batch', '一次性批次')
  isBatch!: boolean;

  @Field(() => GiftCodeState, { description: "By the server's clock." })
  @Label('State', '状态')
  @Widget('giftCodeState')
  state!: GiftCodeState;

  @Field(() => Reward)
  @Label('Reward', '奖励')
  @Widget('reward')
  reward!: unknown;

  @Field(() => Int)
  @Label('Redeemed', '已兑换')
  redemptionCount!: number;

  @Field(() => Int, { description: 'For a batch, the number of its codes.' })
  @Label('Limit', '兑换上限')
  maxRedemptions!: number;

  @Field(() => Boolean)
  @Label('Switched on', '已开启')
  enabled!: boolean;

  @Field(() => Boolean)
  @Label('Has been redeemed', '已有人兑换')
  wasRedeemed!: boolean;

  @Field(() => String)
  @Label('Created by', '创建者')
  authorName!: string;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => Int)
  revision!: number;
}

export const GiftCodeConnection = connectionOf(GiftCodeView, 'GiftCode');

@ObjectType('GiftCodeRedemption')
@Label('Redemption', '兑换记录')
export class RedemptionView {
  @Field(() => ID)
  id!: string;

  @Field(() => ID)
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string;

  @Field(() => ID)
  @Label('Gift code', '礼包码')
  @Reference('GiftCode')
  giftCodeId!: string;

  @Field(() => String, { nullable: true, description: 'Which code of a batch. It is used up, and so no secret.' })
  @Label('Single-use code', '一次性兑换码')
  code!: string | null;

  @Field(() => DateTime)
  @Label('Time', '时间')
  at!: Date;
}

export const RedemptionConnection = connectionOf(RedemptionView, 'GiftCodeRedemption');

@ArgsType()
export class RedemptionArgs extends PageArgs {
  @Field(() => ID, { nullable: true })
  giftCodeId?: string | null;

  @Field(() => ID, { nullable: true })
  accountId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A batch's whole code, or a player's whole name or support code.",
  })
  @Constraint({ maxLength: 200 })
  search?: string | null;
}
