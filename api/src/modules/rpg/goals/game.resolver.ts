import { Args, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { PlayerCharacter } from '../../../features/players/characters';
import { PaidArgs } from '../character-sheets';
import { claimAchievement, listAchievements } from './claim-achievement';
import { abandonQuest, acceptQuest, listQuests, turnInQuest } from './quest-log';
import { AchievementStatus, GoalClaim, QuestStatus } from './types';

@Resolver(() => PlayerCharacter)
export class GoalResolver {
  @FieldResolver(() => [QuestStatus], { description: 'Those accepted or turned in.' })
  questLog(@Root() character: PlayerCharacter, @Ctx() { services, release }: Context) {
    return listQuests(services.db.client, release, character);
  }

  @FieldResolver(() => [AchievementStatus], { description: 'One for each published achievement.' })
  achievementLog(@Root() character: PlayerCharacter, @Ctx() { services, release }: Context) {
    return listAchievements(services.db.client, release, character);
  }

  @Mutation(() => QuestStatus, { description: 'Accepting again changes nothing.' })
  @Player()
  acceptQuest(@IdArg('characterId') id: string, @IdArg('questId') questId: string, @Ctx() { run }: MutationContext) {
    return run((command) => acceptQuest(command, id, questId));
  }

  @Mutation(() => Boolean, { description: 'Forgets its progress. False when it was not under way.' })
  @Player()
  abandonQuest(@IdArg('characterId') id: string, @IdArg('questId') questId: string, @Ctx() { run }: MutationContext) {
    return run((command) => abandonQuest(command, id, questId));
  }

  @Mutation(() => GoalClaim, { description: 'Takes the items that it asks for, and pays its reward.' })
  @Player()
  turnInQuest(
    @Args(() => PaidArgs) { characterId }: PaidArgs,
    @IdArg('questId') id: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => turnInQuest(command, characterId, id));
  }

  @Mutation(() => GoalClaim)
  @Player()
  claimAchievement(
    @Args(() => PaidArgs) { characterId }: PaidArgs,
    @IdArg('achievementId') id: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => claimAchievement(command, characterId, id));
  }
}
