import { Field, ID, InputType } from 'type-graphql';
import { MailChannel } from '../../../core/database';
import { ENTRY_ZONE } from '../../../graphql/arguments';
import { NumberRange, TimeRange } from '../../../graphql/connection';
import { Constraint, declareEnum, Help, Label, Reference } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { RewardInput } from '../../economy/rewards';
import { MessageFields } from '../../shared/translations';

declareEnum('MailChannel', MailChannel, {
  SYSTEM: ['System', '系统'],
  REWARD: ['Reward', '奖励'],
  SOCIAL: ['Social', '社交'],
  COMBAT: ['Combat', '战斗'],
});

@InputType({ description: 'A player must meet every condition that is given.' })
class AudienceFilterInput {
  @Field(() => TimeRange, { nullable: true })
  @Label('Registered between', '注册时间')
  registered?: TimeRange | null;

  @Field(() => TimeRange, { nullable: true })
  @Label('Active between', '活跃时间')
  active?: TimeRange | null;

  @Field(() => NumberRange, { nullable: true })
  @Label('Has a character of level', '角色等级')
  level?: NumberRange | null;
}

@InputType({ description: 'Exactly one of `everyone`, `players`, `filter` and `segmentId`.' })
export class AudienceInput {
  @Field(() => Boolean, { nullable: true })
  everyone?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'With `everyone`: also accounts made after it is sent.' })
  includeLaterSignUps?: boolean | null;

  @Field(() => [String], { nullable: true, description: 'Account ids, usernames or support codes.' })
  @Constraint({ minItems: 1, maxItems: 20_000, maxLength: 200 })
  players?: string[] | null;

  @Field(() => Boolean, { nullable: true, description: 'Without it, a name that matches nobody stops the mail.' })
  skipUnknown?: boolean | null;

  @Field(() => AudienceFilterInput, { nullable: true })
  filter?: AudienceFilterInput | null;

  @Field(() => ID, {
    nullable: true,
    description: 'Those who meet its conditions, as published now, when the mail goes out.',
  })
  @Label('Segment', '玩家分群')
  @Reference('Segment')
  segmentId?: string | null;
}

@InputType()
export class SendMailInput extends MessageFields {
  @Field(() => AudienceInput)
  @Label('Recipients', '收件人')
  audience!: AudienceInput;

  @Field(() => RewardInput, { nullable: true })
  @Label('Attachments', '附件')
  reward?: RewardInput | null;

  @Field(() => MailChannel, { nullable: true })
  @Label('Channel', '频道')
  @Help('Default: Reward with attachments, System without.', '默认：有附件时为“奖励”，否则为“系统”。')
  channel?: MailChannel | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Send at', '发送时间')
  @Help('Leave it empty to send now.', '留空表示立即发送。')
  sendAt?: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Expires', '过期时间')
  @Help('It then leaves every inbox, claimed or not.', '到期后无论是否领取都会从收件箱消失。')
  expiresAt?: Date | null;

  @Field(() => String, ENTRY_ZONE)
  @Label('Entered in', '输入时区')
  timeZone?: string | null;

  @Field(() => ID, {
    nullable: true,
    description: 'The window that the attachments make up for. Default: one whose times are the only filter, `active`.',
  })
  maintenanceId?: string | null;

  @Field(() => ID, {
    nullable: true,
    description:
      "The preview's `earlierGift`, or null for none. Any other gives CONFLICT. Left out, only a window is checked.",
  })
  earlierGiftId?: string | null;
}
