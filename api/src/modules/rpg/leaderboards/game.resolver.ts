import { Args, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { requireCharacter } from '../../../features/players/characters';
import { readBoard } from './read-board';
import { Leaderboard, LeaderboardArgs } from './types';

async function ownCharacterId({ services: { db }, actor }: Context, named?: string | null): Promise<string | null> {
  if (named) return (await requireCharacter(db.client, actor.id, named)).id;
  const account = await db.client.account.findUnique({
    where: { id: actor.id },
    select: { selectedCharacterId: true },
  });
  return account?.selectedCharacterId ?? null;
}

@Resolver()
export class LeaderboardResolver {
  @Query(() => Leaderboard, {
    description: 'Highest first, and equal scores by id. At most `leaderboardMaxAgeSeconds` old.',
  })
  @Player()
  async leaderboard(@Args(() => LeaderboardArgs) args: LeaderboardArgs, @Ctx() context: Context) {
    return readBoard(context.services, args.board, args, await ownCharacterId(context, args.characterId));
  }
}
