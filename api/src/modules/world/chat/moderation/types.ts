import { ArgsType, Field, ID, InputType, ObjectType } from 'type-graphql';
import { ChatChannel } from '../../../../core/database';
import { connectionOf, SearchArgs, TimeRange } from '../../../../graphql/connection';
import { Label, Reference, Widget } from '../../../../graphql/directives/decorators';
import { DateTime } from '../../../../graphql/scalars';

@ObjectType()
class SaidLine {
  @Field(() => ID)
  @Widget('code')
  id!: string;

  @Field(() => String, { description: 'As it was typed.' })
  @Label('Text', '内容')
  @Widget('multiline')
  text!: string;

  @Field(() => Boolean, { description: 'Players saw asterisks in place of filtered words.' })
  @Label('Filtered', '含屏蔽词')
  filtered!: boolean;

  @Field(() => ChatChannel)
  @Label('Channel', '频道')
  channel!: ChatChannel;

  @Field(() => String, { description: 'As it was when the line was sent.' })
  @Label('Sender', '发言人')
  senderName!: string;

  @Field(() => ID)
  @Label('Player', '玩家')
  @Reference('Account')
  senderAccountId!: string;

  @Field(() => DateTime)
  @Label('Sent', '发送时间')
  sentAt!: Date;
}

@ObjectType()
@Label('Chat line', '聊天消息')
export class ChatLine extends SaidLine {
  @Field(() => String, { nullable: true })
  @Label('To', '私聊对象')
  recipientName!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Receiving player', '接收玩家')
  @Reference('Account')
  recipientAccountId!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Guild', '公会')
  @Reference('Guild')
  guildId!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'Null unless the sender is muted now.' })
  @Label('Muted until', '禁言至')
  senderMutedUntil!: Date | null;
}

@ObjectType()
@Label('Line of evidence', '聊天证据')
class EvidenceLine extends SaidLine {
  @Field(() => Boolean, { description: 'Otherwise the reporter sent it.' })
  @Label('From the reported player', '来自被举报玩家')
  isFromReported!: boolean;
}

@InputType()
class ChatLineFilter {
  @Field(() => ChatChannel, { nullable: true })
  channel?: ChatChannel | null;

  @Field(() => ID, { nullable: true })
  senderAccountId?: string | null;

  @Field(() => ID, { nullable: true })
  guildId?: string | null;

  @Field(() => Boolean, { nullable: true })
  filtered?: boolean | null;

  @Field(() => TimeRange, { nullable: true })
  sentAt?: TimeRange | null;

  @Field(() => ID, { nullable: true, description: 'The same conversation as this line, within 5 minutes of it.' })
  @Label('Around the line', '所在对话')
  @Reference('ChatLine')
  aroundId?: string | null;
}

@ArgsType()
export class ChatLinesArgs extends SearchArgs {
  @Field(() => ChatLineFilter, { nullable: true })
  filter?: ChatLineFilter | null;
}

export const ChatLineConnection = connectionOf(ChatLine, 'ChatLine');
export const EvidenceLineConnection = connectionOf(EvidenceLine, 'EvidenceLine');
