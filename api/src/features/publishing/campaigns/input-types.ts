import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { SearchArgs } from '../../../graphql/connection';
import { Constraint, Help, Label, Reference } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { SelectionArgs } from '../releases';

const NAME = { minLength: 1, maxLength: 200 };
const PERCENT = { min: 1, max: 100 };

@InputType()
export class CampaignInput {
  @Field(() => String)
  @Label('Name', '名称')
  @Help('For the team. Players never see it.', '仅供团队使用，玩家不会看到。')
  @Constraint(NAME)
  name!: string;

  @Field(() => ID, {
    nullable: true,
    description: 'Everyone when null. One that is new in the draft is published first.',
  })
  @Label('For the segment', '面向分群')
  @Help('Leave it empty for everyone.', '留空则面向所有玩家。')
  @Reference('Segment')
  segmentId?: string | null;

  @Field(() => ID, { nullable: true, description: 'Its members are left out.' })
  @Label('Except the segment', '排除分群')
  @Reference('Segment')
  exceptSegmentId?: string | null;

  @Field(() => Int, { nullable: true, description: 'The share of that audience, 100 when null.' })
  @Label('Percentage', '百分比')
  @Help('Of those players, chosen by lot. Empty is 100.', '从上述玩家中随机选取的比例，留空为 100。')
  @Constraint(PERCENT)
  percent?: number | null;

  @Field(() => DateTime, { nullable: true, description: 'Now when null.' })
  @Label('Starts', '开始时间')
  @Help('Leave it empty to start now.', '留空则立即开始。')
  startsAt?: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'The end of the first window, when it repeats.' })
  @Label('Ends', '结束时间')
  @Help('Leave it empty to run until it is ended.', '留空则持续到手动结束。')
  endsAt?: Date | null;

  @Field(() => Boolean, { nullable: true, description: 'Needs `timeZone`, and a window of less than a week.' })
  @Label('Repeat each week', '每周重复')
  repeatsWeekly?: boolean | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Repeats until', '重复至')
  repeatsUntil?: Date | null;

  @Field(() => String, {
    nullable: true,
    description: 'The zone whose clocks a weekly window follows, such as Asia/Shanghai.',
  })
  @Label('Time zone', '时区')
  timeZone?: string | null;
}

@InputType({ description: 'What is left out keeps its value. A time of null means no end.' })
export class UpdateCampaignInput {
  @Field(() => String, { nullable: true })
  @Label('Name', '名称')
  @Constraint(NAME)
  name?: string | null;

  @Field(() => Int, { nullable: true })
  @Label('Percentage', '百分比')
  @Help('It can only rise, and everyone who is in stays in.', '只能调高，已参与的玩家都会保留。')
  @Constraint(PERCENT)
  percent?: number | null;

  @Field(() => DateTime, { nullable: true, description: 'The end of the first window, when it repeats.' })
  @Label('Ends', '结束时间')
  endsAt?: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Repeats until', '重复至')
  repeatsUntil?: Date | null;
}

@ArgsType()
export class CampaignArgs extends SelectionArgs {
  @Field(() => Boolean, { nullable: true })
  acceptWarnings?: boolean | null;
}

@InputType()
class CampaignFilter {
  @Field(() => Boolean, { nullable: true, description: 'It has not ended.' })
  @Label('Open', '进行中')
  open?: boolean | null;
}

@ArgsType()
export class CampaignListArgs extends SearchArgs {
  @Field(() => CampaignFilter, { nullable: true })
  filter?: CampaignFilter | null;
}
