import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { ChatChannel, type ChatMessage } from '../../../core/database';
import { notFound } from '../../../core/errors';
import { stack } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Player } from '../../../graphql/directives/decorators';
import { Audience } from '../../../features/players/connections';
import { ActingArg, type Acting } from '../../community';
import { LONGEST_LINE } from './chat-settings';
import { subscribe } from './delivery';
import { readHistory } from './history';
import { say } from './messages';
import { currentMute } from './moderation/mutes';
import { sendChat } from './send-chat';
import { ChatMessageConnection, ChatMessageView, ChatMuteView, HistoryArgs } from './types';

function LineArg() {
  return stack(
    Arg('text', () => String, { description: 'Up to `maxLength` of the chat settings.' }),
    Constraint({ maxLength: LONGEST_LINE }),
  );
}

@Resolver()
export class ChatResolver {
  @Query(() => ChatMessageConnection, { description: 'Newest first, up to `historyLines` of the chat settings.' })
  @Player()
  chatMessages(@Args(() => HistoryArgs) args: HistoryArgs, @Ctx() context: Context) {
    return readHistory(context, args);
  }

  @Query(() => ChatMuteView, { nullable: true, description: 'Null unless the player is muted.' })
  @Player()
  chatMute(@Ctx() { services, actor }: Context) {
    return currentMute(services.db.client, actor.id, services.clock.now());
  }

  @Subscription(() => ChatMessageView, {
    subscribe,
    description: "New lines of all channels, the character's own too.",
  })
  @Player()
  chatMessageSent(@ActingArg() _characterId: Acting, @Root() emitted: [ChatMessage] | undefined) {
    return Audience.itemOf(emitted);
  }

  @Mutation(() => ChatMessageView)
  @Player()
  async sendChat(
    @ActingArg() characterId: Acting,
    @Arg('channel', () => ChatChannel) channel: ChatChannel,
    @Arg('otherId', () => ID, { nullable: true, description: 'The recipient of a private line.' }) otherId: Acting,
    @LineArg() text: string,
    @Ctx() { run, services: { config, db } }: MutationContext,
  ) {
    const id = await run((command) => sendChat(command, { characterId, channel, otherId }, text, config.rateLimits));
    const line = await db.client.chatMessage.findUnique({ where: { id } });
    if (!line) throw notFound(say('chatLine'), id);
    return line;
  }
}
