import { ArgsType, Field, ID, ObjectType } from 'type-graphql';
import { ChatChannel } from '../../../core/database';
import { connectionOf, PageArgs } from '../../../graphql/connection';
import { declareEnum } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';

declareEnum('ChatChannel', ChatChannel, {
  WORLD: ['World', '世界'],
  GUILD: ['Guild', '公会'],
  PARTY: ['Party', '队伍'],
  PRIVATE: ['Private', '私聊'],
});

@ObjectType('ChatMessage')
export class ChatMessageView {
  @Field(() => ID)
  id!: string;

  @Field(() => ChatChannel)
  channel!: ChatChannel;

  @Field(() => String, { description: 'Plain text, never markup. Filtered words are asterisks.' })
  text!: string;

  @Field(() => DateTime)
  sentAt!: Date;

  @Field(() => ID, { description: 'A character.' })
  senderId!: string;

  @Field(() => String, { description: 'As it was when the line was sent.' })
  senderName!: string;

  @Field(() => ID, { nullable: true, description: 'Of a private line.' })
  recipientId!: string | null;

  @Field(() => String, { nullable: true })
  recipientName!: string | null;
}

export const ChatMessageConnection = connectionOf(ChatMessageView, 'ChatMessage');

@ArgsType()
export class HistoryArgs extends PageArgs {
  @Field(() => ID, {
    nullable: true,
    description: "The caller's character. It may be left out when the account has only one.",
  })
  characterId?: string | null;

  @Field(() => ChatChannel)
  channel!: ChatChannel;

  @Field(() => ID, { nullable: true, description: 'With PRIVATE: only the lines to and from this character.' })
  otherId?: string | null;
}

@ObjectType('ChatMute')
export class ChatMuteView {
  @Field(() => DateTime)
  until!: Date;

  @Field(() => String)
  reason!: string;
}
