import { Ctx, Field, ID, Int, ObjectType, registerEnumType, Resolver, Root, Subscription } from 'type-graphql';
import { languageOf } from '../../../core/messages';
import type { Context } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { PlayerEventKind, type PlayerEvent } from '../accounts';
import { NEEDS_SOCKET } from './player-connection';

registerEnumType(PlayerEventKind, {
  name: 'PlayerEventKind',
  description: 'More kinds may be added; ignore unknown ones.',
});

@ObjectType('PlayerEvent')
class PlayerEventView implements PlayerEvent {
  @Field(() => PlayerEventKind)
  kind!: PlayerEvent['kind'];

  @Field(() => String, { nullable: true, description: 'Why the connection is about to close, for the player to read.' })
  reason?: string;

  @Field(() => DateTime, { nullable: true, description: 'When a ban, or maintenance, ends.' })
  until?: string;

  @Field(() => Int, { nullable: true, description: 'The release that the player is now served.' })
  version?: number;

  @Field(() => ID, { nullable: true })
  characterId?: string;

  @Field(() => Int, { nullable: true, description: "The character's new revision." })
  revision?: number;
}

function subscribe({ context }: { context: Context }) {
  if (!context.caller.connection) throw NEEDS_SOCKET;
  return context.caller.connection.events();
}

@Resolver()
export class PlayerEventsResolver {
  @Subscription(() => PlayerEventView, { subscribe })
  @Player()
  playerEvents(@Root() emitted: [PlayerEvent] | undefined, @Ctx() { caller }: Context) {
    if (!emitted) throw NEEDS_SOCKET;
    const [event] = emitted;
    const isChinese = languageOf(caller.header('accept-language')) === 'zh';
    return isChinese && event.reasonInChinese ? { ...event, reason: event.reasonInChinese } : event;
  }
}
