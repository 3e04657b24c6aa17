import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ChangeSetState } from '../../../core/database';
import { connectionOf } from '../../../graphql/connection';
import { declareEnum, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { ContentProblemView } from '../releases';
import { CampaignState } from './campaign';

declareEnum('CampaignState', CampaignState, {
  AWAITING_APPROVAL: ['Waiting for approval', '等待批准'],
  SCHEDULED: ['Scheduled', '待开始'],
  RUNNING: ['Running', '进行中'],
  BETWEEN_WINDOWS: ['Between windows', '等待下一时段'],
  PAUSED: ['Paused', '已暂停'],
  HELD: ['Held', '已搁置'],
  ON_HOLD: ['On hold after a restore', '恢复备份后待放行'],
  ENDED: ['Ended', '已结束'],
  PUBLISHED: ['Published to everyone', '已全量发布'],
  REJECTED: ['Rejected', '已驳回'],
});

@ObjectType({ description: '`changeSet` has the rest, with its changes.' })
class CampaignChangeSet {
  @Field(() => ID)
  id!: string;

  @Field(() => ChangeSetState)
  state!: ChangeSetState;

  @Field(() => String, { nullable: true })
  armName!: string | null;

  @Field(() => Int)
  changeCount!: number;

  @Field(() => String, { nullable: true })
  approverName!: string | null;

  @Field(() => String, { nullable: true })
  closerName!: string | null;

  @Field(() => String, { nullable: true, description: 'Null for one that ended by itself.' })
  closingReason!: string | null;

  @Field(() => Int, { nullable: true, description: 'The release that it became.' })
  releaseVersion!: number | null;
}

@ObjectType()
class CampaignWindow {
  @Field(() => DateTime)
  startsAt!: Date;

  @Field(() => DateTime, { nullable: true })
  endsAt!: Date | null;
}

@ObjectType({ description: 'A wider reach, or a publish to everyone, that waits for a second person.' })
class CampaignRequest {
  @Field(() => ID, { nullable: true, description: 'The change set to publish. Null for a wider reach.' })
  changeSetId!: string | null;

  @Field(() => Int)
  percent!: number;

  @Field(() => DateTime, { nullable: true })
  endsAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  repeatsUntil!: Date | null;

  @Field(() => String)
  reason!: string;

  @Field(() => String)
  askerName!: string;

  @Field(() => DateTime)
  requestedAt!: Date;
}

@ObjectType({ description: 'Another campaign that changes some of the same values, for players who may be in both.' })
export class CampaignOverlap {
  @Field(() => ID)
  campaignId!: string;

  @Field(() => String)
  name!: string;

  @Field(() => Boolean)
  isExperiment!: boolean;

  @Field(() => Boolean, { description: 'It was started later, so its values win.' })
  isAbove!: boolean;

  @Field(() => [ContentProblemView], { description: 'The first 200.' })
  values!: ContentProblemView[];
}

@ObjectType({ description: 'What stands against a step, before it is taken.' })
export class CampaignOutlook {
  @Field(() => [ContentProblemView], { description: 'These block it. At most 200 are listed.' })
  errors!: ContentProblemView[];

  @Field(() => [ContentProblemView], { description: 'These must be accepted. At most 200 are listed.' })
  warnings!: ContentProblemView[];

  @Field(() => Boolean, { description: 'It would wait for a second person.' })
  needsApproval!: boolean;
}

@ObjectType()
export class CampaignStartOutlook extends CampaignOutlook {
  @Field(() => Int, { description: 'How many changes would leave the draft. Segments never do.' })
  changeCount!: number;

  @Field(() => [String], { description: 'The names of the segments that would be published first.' })
  newSegments!: string[];
}

/** What campaigns and experiments have in common. Its source is the stored row. */
@ObjectType()
export class CampaignFields {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => CampaignState, { description: "By the server's clock." })
  @Label('State', '状态')
  @Widget('campaignState')
  state!: CampaignState;

  @Field(() => ID, { nullable: true })
  @Label('Segment', '分群')
  @Reference('Segment')
  segmentId!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Except', '排除')
  @Reference('Segment')
  exceptSegmentId!: string | null;

  @Field(() => Int, { nullable: true, description: 'The last release that changed either segment.' })
  @Label('Release that last changed its segments', '最近修改其分群的版本')
  segmentsVersion!: number | null;

  @Field(() => Int)
  @Label('Percentage', '百分比')
  @Widget('campaignPercent')
  percent!: number;

  @Field(() => DateTime)
  @Label('Starts', '开始时间')
  @Widget('scheduledTime')
  startsAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'The end of the first window, when it repeats.' })
  @Label('Ends', '结束时间')
  @Widget('campaignEnd')
  endsAt!: Date | null;

  @Field(() => Boolean)
  @Label('Weekly', '每周重复')
  repeatsWeekly!: boolean;

  @Field(() => DateTime, { nullable: true })
  @Label('Repeats until', '重复至')
  @Widget('scheduledTime')
  repeatsUntil!: Date | null;

  @Field(() => String, { nullable: true })
  @Label('Time zone', '时区')
  timeZone!: string | null;

  @Field(() => CampaignWindow, { nullable: true, description: 'The one that is open, or else the next.' })
  window!: CampaignWindow | null;

  @Field(() => Boolean)
  isExperiment!: boolean;

  @Field(() => Boolean, { description: 'It has not ended.' })
  @Label('Open', '进行中')
  isOpen!: boolean;

  @Field(() => Boolean)
  @Label('Can be paused', '可暂停')
  canPause!: boolean;

  @Field(() => Boolean)
  @Label('Can be resumed', '可继续')
  canResume!: boolean;

  @Field(() => Boolean)
  @Label('Can be published', '可发布')
  canPublish!: boolean;

  @Field(() => Boolean, { description: 'It has ended, and the draft lacks some of its changes.' })
  @Label('Can return to the draft', '可退回草稿')
  returnable!: boolean;

  @Field(() => Boolean, { description: 'Its start or its `request` does.' })
  @Label('Waiting for approval', '等待批准')
  awaitsApproval!: boolean;

  @Field(() => Boolean, { description: 'It waits for approval, and the caller is a second person.' })
  @Label('You may approve it', '你可以批准')
  viewerMayApprove!: boolean;

  @Field(() => CampaignRequest, { nullable: true })
  @Label('Request for approval', '批准申请')
  request!: CampaignRequest | null;

  @Field(() => [CampaignChangeSet], { description: "One, or an experiment's arms in their order." })
  changeSets!: CampaignChangeSet[];

  @Field(() => Int, { description: 'Of all its change sets, so it rises with each arm.' })
  @Label('Changes', '更改数')
  changeCount!: number;

  @Field(() => [ContentProblemView], { description: 'Why it is held.' })
  holds!: ContentProblemView[];

  @Field(() => [CampaignOverlap], { description: 'From the bottom up.' })
  overlaps!: CampaignOverlap[];

  @Field(() => String)
  @Label('Started by', '发起人')
  authorName!: string;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true })
  @Label('Paused', '暂停时间')
  pausedAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Ended', '实际结束时间')
  endedAt!: Date | null;
}

@ObjectType('Campaign', { description: 'Frozen changes that some players are served on top of the live release.' })
@Label('Campaign', '活动')
export class CampaignView extends CampaignFields {}

export const CampaignConnection = connectionOf(CampaignView, 'Campaign');

/** What an action on a campaign carries from its page. */
export const SHOWN_OF_CAMPAIGN = ['state', 'percent', 'endsAt', 'repeatsUntil'];
