import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { ChangeSetState } from '../../../../core/database';
import { ENTRY_ZONE } from '../../../../graphql/arguments';
import { connectionOf, SearchArgs } from '../../../../graphql/connection';
import { declareEnum, Label, Widget } from '../../../../graphql/directives/decorators';
import { DateTime, JsonScalar } from '../../../../graphql/scalars';
import { Comparison, ContentProblemView } from '../change-types';

declareEnum('ChangeSetState', ChangeSetState, {
  AWAITING_APPROVAL: ['Waiting for approval', '等待批准'],
  SCHEDULED: ['Scheduled', '已定时'],
  TESTING: ['With testers', '测试中'],
  IN_CAMPAIGN: ['In a campaign', '用于活动或实验'],
  HELD: ['Held', '已暂停'],
  PUBLISHED: ['Published', '已发布'],
  WITHDRAWN: ['Withdrawn', '已撤回'],
  REJECTED: ['Rejected', '已驳回'],
  OUTDATED: ['Outdated', '已失效'],
  ENDED: ['Ended with its campaign', '随活动结束'],
});

@ObjectType()
class ChangeSetTester {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;
}

@ObjectType({ description: 'An open change set as it would be published now. A closed one as it was frozen.' })
export class ChangeSetReview extends Comparison {
  @Field(() => [ContentProblemView], { description: 'Conflicts with later releases, and whatever else blocks it.' })
  errors!: ContentProblemView[];

  @Field(() => [ContentProblemView])
  warnings!: ContentProblemView[];

  @Field(() => Int, { description: 'How many of the warnings nobody has accepted yet.' })
  newWarningCount!: number;

  @Field(() => Boolean, { description: 'It cannot go to everyone before a second person approves.' })
  needsApproval!: boolean;
}

/** Its source is the stored row. */
@ObjectType('ChangeSet', { description: 'Edits that were frozen, for approval, a time, testers or a campaign.' })
@Label('Change set', '变更集')
export class ChangeSetView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Release note', '发布说明')
  note!: string;

  @Field(() => ChangeSetState)
  @Label('State', '状态')
  @Widget('changeSetState')
  state!: ChangeSetState;

  @Field(() => Int)
  @Label('Changes', '更改数')
  changeCount!: number;

  @Field(() => DateTime, { nullable: true })
  @Label('Goes live', '上线时间')
  @Widget('scheduledTime')
  publishAt!: Date | null;

  @Field(() => String, ENTRY_ZONE)
  @Label('Entered in', '输入时区')
  timeZone!: string | null;

  @Field(() => Int)
  @Label('Testers', '测试玩家')
  testerCount!: number;

  @Field(() => [ChangeSetTester])
  @Label('Testers', '测试玩家')
  testers!: ChangeSetTester[];

  @Field(() => Int, {
    nullable: true,
    description: 'The version that its testers are told, unless a campaign reaches them too.',
  })
  testVersion!: number | null;

  @Field(() => ID, { nullable: true, description: 'Its campaign or experiment, which decides who is served it.' })
  campaignId!: string | null;

  @Field(() => JsonScalar, {
    nullable: true,
    description: 'What can change about its campaign while it waits for approval. Send it in `shown`.',
  })
  @Label("Its campaign's audience or window", '所属活动的目标玩家或时段')
  campaignTerms!: unknown;

  @Field(() => String, { nullable: true, description: 'What an experiment calls this arm.' })
  armName!: string | null;

  @Field(() => Int, { nullable: true, description: 'The release that it became.' })
  releaseVersion!: number | null;

  @Field(() => String)
  @Label('Author', '作者')
  authorName!: string;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => Boolean, { description: 'A request for approval whose edits are still in the draft.' })
  inDraft!: boolean;

  @Field(() => DateTime, { nullable: true, description: 'When approval was asked for.' })
  requestedAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  approvedAt!: Date | null;

  @Field(() => String, { nullable: true })
  approverName!: string | null;

  @Field(() => Boolean, { description: 'It waits for approval, and the caller is a second person.' })
  viewerMayApprove!: boolean;

  @Field(() => Boolean, { description: 'It was closed without a release, and the draft lacks some of its changes.' })
  returnable!: boolean;

  @Field(() => [ContentProblemView], { description: 'Why it is held.' })
  holds!: ContentProblemView[];

  @Field(() => DateTime, { nullable: true })
  closedAt!: Date | null;

  @Field(() => String, { nullable: true })
  closerName!: string | null;

  @Field(() => String, { nullable: true })
  closingReason!: string | null;

  @Field(() => ChangeSetReview)
  review!: ChangeSetReview;
}

export const ChangeSetConnection = connectionOf(ChangeSetView, 'ChangeSet');

@InputType()
class ChangeSetFilter {
  @Field(() => ChangeSetState, { nullable: true })
  @Label('State', '状态')
  state?: ChangeSetState | null;

  @Field(() => Boolean, { nullable: true, description: 'Not yet published, withdrawn, rejected or outdated.' })
  @Label('Open', '进行中')
  open?: boolean | null;
}

@ArgsType()
export class ChangeSetListArgs extends SearchArgs {
  @Field(() => ChangeSetFilter, { nullable: true })
  filter?: ChangeSetFilter | null;
}
