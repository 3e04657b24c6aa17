import { ArgsType, Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { MailAudienceKind, MailChannel } from '../../../core/database';
import { ENTRY_ZONE } from '../../../graphql/arguments';
import { connectionOf, SearchArgs, TimeRange } from '../../../graphql/connection';
import { declareEnum, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime, JsonScalar, SafeInt } from '../../../graphql/scalars';
import { Reward } from '../../economy/rewards';
import { MessageTranslation } from '../../shared/translations';
import { ReceivedMail } from './game-types';

export const MailState = {
  SCHEDULED: 'SCHEDULED',
  HELD: 'HELD',
  SENDING: 'SENDING',
  SENT: 'SENT',
  EXPIRED: 'EXPIRED',
  RECALLED: 'RECALLED',
} as const;
export type MailState = keyof typeof MailState;
declareEnum('MailState', MailState, {
  SCHEDULED: ['Scheduled', '待发送'],
  HELD: ['On hold', '已暂停'],
  SENDING: ['Sending', '发送中'],
  SENT: ['Sent', '已发送'],
  EXPIRED: ['Expired', '已过期'],
  RECALLED: ['Recalled', '已撤回'],
});
declareEnum('MailAudienceKind', MailAudienceKind, {
  PLAYERS: ['Named players', '指定玩家'],
  FILTER: ['Filter', '按条件筛选'],
  EVERYONE: ['Everyone', '全体玩家'],
  SEGMENT: ['Segment', '玩家分群'],
});

/** Its source is the stored row. */
@ObjectType('Mail')
@Label('Mail', '邮件')
export class MailView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Title', '标题')
  title!: string;

  @Field(() => String)
  @Label('Text', '正文')
  @Widget('multiline')
  body!: string;

  @Field(() => [MessageTranslation])
  @Label('Other languages', '其他语言')
  translations!: unknown;

  @Field(() => Reward, { nullable: true })
  @Label('Attachments', '附件')
  @Widget('reward')
  reward!: unknown;

  @Field(() => MailChannel)
  @Label('Channel', '频道')
  channel!: MailChannel;

  @Field(() => MailAudienceKind)
  @Label('Audience', '发送对象')
  @Widget('mailAudience')
  audience!: MailAudienceKind;

  @Field(() => Boolean)
  @Label('Also later sign-ups', '包含之后注册的玩家')
  includeLaterSignUps!: boolean;

  @Field(() => JsonScalar, { nullable: true, description: 'In the shape of AudienceFilterInput.' })
  @Label('Filter', '筛选条件')
  filter!: unknown;

  @Field(() => ID, { nullable: true })
  @Label('Segment', '玩家分群')
  @Reference('Segment')
  segmentId!: string | null;

  @Field(() => Int, { description: 'Unless it is to everyone: how many it was for when it was written.' })
  @Label('Planned recipients', '预计收件人数')
  plannedCount!: number;

  @Field(() => Boolean)
  @Label('Test', '测试邮件')
  isTest!: boolean;

  @Field(() => String)
  @Label('Sender', '发送者')
  senderName!: string;

  @Field(() => DateTime)
  @Label('Send time', '发送时间')
  @Widget('scheduledTime')
  sendAt!: Date;

  @Field(() => DateTime, { nullable: true })
  @Label('Expires', '过期时间')
  @Widget('scheduledTime')
  expiresAt!: Date | null;

  @Field(() => String, ENTRY_ZONE)
  @Label('Entered in', '输入时区')
  timeZone!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Recalled', '撤回时间')
  recalledAt!: Date | null;
}

export const MailConnection = connectionOf(MailView, 'Mail');

@ObjectType({ description: 'A mail as it stands for one player, also after it has left their inbox.' })
class PlayerMail extends ReceivedMail {
  @Field(() => String)
  @Label('Title', '标题')
  title!: string;

  @Field(() => DateTime, { nullable: true })
  @Label('Deleted', '删除时间')
  deletedAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Recalled', '撤回时间')
  recalledAt!: Date | null;
}

export const PlayerMailConnection = connectionOf(PlayerMail, 'PlayerMail');

@ObjectType()
class AttachmentTotal {
  @Field(() => ID, { description: 'Of the currency or the item.' })
  id!: string;

  @Field(() => SafeInt)
  each!: number;

  @Field(() => Float, { description: 'If every recipient claims it. A Float, since it may outgrow a SafeInt.' })
  total!: number;
}

@ObjectType()
export class MailPreview {
  @Field(() => Int, { description: 'As things stand now. Later sign-ups are not counted.' })
  recipientCount!: number;

  @Field(() => Boolean, {
    description: 'The count and the totals are from a sample, as for a segment in a large game.',
  })
  isEstimate!: boolean;

  @Field(() => [String], { description: 'The names in the list that match nobody.' })
  unknownNames!: string[];

  @Field(() => Boolean, { description: 'It would wait until an owner releases the jobs after a restore.' })
  held!: boolean;

  @Field(() => MailView, {
    nullable: true,
    description:
      'Attachments have already gone out for the same maintenance, to the same filter, or within a day to the same segment or to everyone.',
  })
  earlierGift!: MailView | null;

  @Field(() => [AttachmentTotal])
  currencies!: AttachmentTotal[];

  @Field(() => [AttachmentTotal])
  items!: AttachmentTotal[];
}

@InputType()
class MailFilter {
  @Field(() => MailAudienceKind, { nullable: true })
  audience?: MailAudienceKind | null;

  @Field(() => MailChannel, { nullable: true })
  channel?: MailChannel | null;

  @Field(() => TimeRange, { nullable: true })
  sendAt?: TimeRange | null;

  @Field(() => Boolean, { nullable: true })
  isTest?: boolean | null;
}

@ArgsType()
export class MailListArgs extends SearchArgs {
  @Field(() => MailFilter, { nullable: true })
  filter?: MailFilter | null;
}
