import { Field, ID, Int, ObjectType } from 'type-graphql';
import { MailChannel } from '../../../core/database';
import type { Message } from '../../../core/messages';
import { connectionOf } from '../../../graphql/connection';
import { Label } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';
import { Reward } from '../../economy/rewards';

/** What both APIs show of a mail in one player's inbox. */
@ObjectType()
export class ReceivedMail {
  @Field(() => ID)
  id!: string;

  @Field(() => MailChannel)
  @Label('Channel', '频道')
  channel!: MailChannel;

  @Field(() => Reward, { nullable: true })
  @Label('Attachments', '附件')
  reward!: Reward | null;

  @Field(() => DateTime)
  @Label('Sent', '发送时间')
  sendAt!: Date;

  @Field(() => DateTime, { nullable: true })
  @Label('Expires', '过期时间')
  expiresAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Read', '阅读时间')
  readAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Claimed', '领取时间')
  claimedAt!: Date | null;
}

@ObjectType('Mail')
export class OwnMail extends ReceivedMail {}

export const OwnMailConnection = connectionOf(OwnMail, 'Mail');

@ObjectType()
export class MailCount {
  @Field(() => MailChannel)
  channel!: MailChannel;

  @Field(() => Int)
  unread!: number;

  @Field(() => Int)
  unclaimed!: number;
}

@ObjectType()
class SkippedMail {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'The error code that `claimMail` gives for it.' })
  code!: string;

  @SpokenField(() => String)
  message!: Message;
}

@ObjectType()
export class ClaimAllResult {
  @Field(() => [OwnMail])
  claimed!: OwnMail[];

  @Field(() => [SkippedMail], {
    description: 'They cannot be paid now, for want of a character or of published content.',
  })
  skipped!: SkippedMail[];

  @Field(() => Boolean, { description: 'It stopped at a mail whose items do not fit.' })
  bagFull!: boolean;

  @Field(() => Boolean, { description: 'It stopped early: at a full bag, or after 50 mails.' })
  hasMore!: boolean;
}
