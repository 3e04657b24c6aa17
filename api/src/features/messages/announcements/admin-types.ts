import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { ENTRY_ZONE } from '../../../graphql/arguments';
import { connectionOf, SearchArgs } from '../../../graphql/connection';
import { declareEnum, Help, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { MessageFields } from '../../shared/translations';
import { AnnouncementState } from './state';

declareEnum('AnnouncementState', AnnouncementState, {
  SCHEDULED: ['Scheduled', '待开始'],
  LIVE: ['Live', '展示中'],
  ENDED: ['Ended', '已结束'],
  OFF: ['Off', '已关闭'],
});

@ObjectType()
@InputType({ description: 'In an update, an optional field that is left out keeps its value.' })
export class AnnouncementInput extends MessageFields {
  @Field(() => DateTime, { nullable: true })
  @Label('Starts', '开始时间')
  @Help('Leave it empty to show it at once.', '留空表示立即展示。')
  @Widget('scheduledTime')
  startsAt?: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Ends', '结束时间')
  @Help('Leave it empty to show it until it is switched off.', '留空表示一直展示，直到手动关闭。')
  @Widget('scheduledTime')
  endsAt?: Date | null;

  @Field(() => String, ENTRY_ZONE)
  @Label('Entered in', '输入时区')
  timeZone?: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Segment', '玩家分群')
  @Help(
    'Only its members see it, once signed in. Leave it empty for everyone.',
    '仅该分群中已登录的玩家可见。留空表示面向全体玩家。',
  )
  @Reference('Segment')
  @Widget('sizedSegment')
  segmentId?: string | null;

  @Field(() => Boolean, { nullable: true })
  @Label('Important', '重要')
  @Help('Important announcements come first.', '重要公告排在最前。')
  important?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'A new announcement is on unless this is false.' })
  @Label('Switched on', '已开启')
  @Help('While it is off, no player sees it.', '关闭时玩家看不到此公告。')
  enabled?: boolean | null;
}

/** Its source is the stored row. */
@ObjectType('Announcement')
@Label('Announcement', '公告')
export class AnnouncementView extends AnnouncementInput {
  @Field(() => ID)
  id!: string;

  @Field(() => AnnouncementState, { description: "By the server's clock." })
  @Label('State', '状态')
  @Widget('announcementState')
  state!: AnnouncementState;

  @Field(() => Int)
  @Label('Read by', '已读人数')
  readCount!: number;

  @Field(() => Int)
  revision!: number;

  @Field(() => DateTime)
  createdAt!: Date;
}

export const AnnouncementConnection = connectionOf(AnnouncementView, 'Announcement');

@InputType()
class AnnouncementFilter {
  @Field(() => AnnouncementState, { nullable: true })
  @Label('State', '状态')
  state?: AnnouncementState | null;

  @Field(() => Boolean, { nullable: true })
  @Label('Important', '重要')
  important?: boolean | null;
}

@ArgsType()
export class AnnouncementListArgs extends SearchArgs {
  @Field(() => AnnouncementFilter, { nullable: true })
  filter?: AnnouncementFilter | null;
}
