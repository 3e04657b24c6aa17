import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../../graphql/arguments';
import { PageArgs } from '../../../../graphql/connection';
import type { Context } from '../../../../graphql/context';
import { Help, Label, Requires, Resource } from '../../../../graphql/directives/decorators';
import { listEvidence } from './evidence';
import { findLine, searchChat } from './search';
import { ChatLine, ChatLineConnection, ChatLinesArgs, EvidenceLineConnection } from './types';

@Resolver()
export class ChatSearchResolver {
  @Query(() => ChatLineConnection, {
    description:
      "Newest first. `search` takes any part of the text or the sender's name. It reads `searchedLines` of the chat settings, and answers NOT_ALLOWED past them.",
  })
  @Requires('chat.read')
  @Label('Chat', '聊天记录')
  @Help('What players typed in all channels, for as long as it is kept.', '保留期内玩家在所有频道中输入的内容。')
  @Resource({
    group: 'players',
    icon: 'message-square',
    title: 'senderName',
    columns: ['senderName', 'text', 'channel', 'recipientName', 'filtered', 'senderMutedUntil', 'sentAt'],
    detail: 'chatLine',
  })
  chatLines(@Args(() => ChatLinesArgs) args: ChatLinesArgs, @Ctx() context: Context) {
    return searchChat(context, args);
  }

  @Query(() => ChatLine, { nullable: true })
  @Requires('chat.read')
  chatLine(@IdArg() id: string, @Ctx() context: Context) {
    return findLine(context, id);
  }

  @Query(() => EvidenceLineConnection, { description: 'Newest first. They last as long as the report.' })
  @Requires('community.manage')
  @Label('Chat evidence', '聊天证据')
  @Help(
    "The reported character's last lines that reached the reporter, and the reporter's own, newest first.",
    '举报人当时能看到的被举报角色的最近发言，以及举报人自己的发言，最新的在前。',
  )
  reportEvidence(@IdArg('reportId') id: string, @Args(() => PageArgs) page: PageArgs, @Ctx() context: Context) {
    return listEvidence(context.services.db.client, context.actor, id, page);
  }
}
