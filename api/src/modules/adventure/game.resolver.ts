import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { Command } from '../../core/command';
import { IdArg, IntArg } from '../../graphql/arguments';
import type { Context, MutationContext } from '../../graphql/context';
import { Player } from '../../graphql/directives/decorators';
import { PlayerSnapshot } from '../../features/economy/snapshot';
import { answerBattle } from './answer-battle';
import { completeChapter } from './complete-chapter';
import { enrollChapter } from './enroll-chapter';
import { escapeBattle } from './escape-battle';
import { recover, rest } from './healing';
import { planAdventure } from './locked-adventure';
import { adventureIn } from './read-adventure';
import { startBattle } from './start-battle';
import { Adventure, BattleView, ChapterResult, TurnResult } from './types';

const play = <Result>({ run, actor }: MutationContext, work: (command: Command) => Promise<Result>) =>
  run(work, planAdventure(actor.id));

@Resolver(() => PlayerSnapshot)
export class AdventureResolver {
  @FieldResolver(() => Adventure)
  adventure(@Root() snapshot: PlayerSnapshot, @Ctx() context: Context) {
    return adventureIn(snapshot, context);
  }

  @Mutation(() => BattleView, { description: 'Returns the battle under way if there is one, whatever its encounter.' })
  @Player()
  startBattle(@IdArg('encounterId') encounterId: string, @Ctx() context: MutationContext) {
    return play(context, (command) => startBattle(command, encounterId));
  }

  @Mutation(() => TurnResult, { description: "`choice` is an option's index. Repeating the last answer is safe." })
  @Player()
  answerBattle(
    @IdArg('battleId') battleId: string,
    @IntArg('turn') turn: number,
    @IntArg('choice') choice: number,
    @Ctx() context: MutationContext,
  ) {
    return play(context, (command) => answerBattle(command, { battleId, turn, choice }));
  }

  @Mutation(() => BattleView, { description: 'Without `battleId`, the battle under way.' })
  @Player()
  escapeBattle(@Arg('battleId', () => ID, { nullable: true }) id: string | null, @Ctx() context: MutationContext) {
    return play(context, (command) => escapeBattle(command, id));
  }

  @Mutation(() => Adventure, { description: 'Restores all health for free, outside a battle.' })
  @Player()
  rest(@Ctx() context: MutationContext) {
    return play(context, rest);
  }

  @Mutation(() => Adventure, { description: 'Buys health, when hurt and outside a battle.' })
  @Player()
  recover(@Ctx() context: MutationContext) {
    return play(context, recover);
  }

  @Mutation(() => Adventure, { description: 'Charges once. Repeating it succeeds.' })
  @Player()
  enrollChapter(@IdArg('chapterId') chapterId: string, @Ctx() context: MutationContext) {
    return play(context, (command) => enrollChapter(command, chapterId));
  }

  @Mutation(() => ChapterResult, { description: "`answers` holds an option's index for each question." })
  @Player()
  completeChapter(
    @IdArg('chapterId') chapterId: string,
    @Arg('answers', () => [Int]) answers: number[],
    @Ctx() context: MutationContext,
  ) {
    return play(context, (command) => completeChapter(command, chapterId, answers));
  }
}
