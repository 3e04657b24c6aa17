import { Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { IdArg, IntArg, TextArg } from '../../graphql/arguments';
import type { Context, MutationContext } from '../../graphql/context';
import { Player } from '../../graphql/directives/decorators';
import { partOf, PlayerSnapshot } from '../../features/economy/snapshot';
import { AnswerResult, HintResult, Puzzle } from './game-types';
import { planLevel } from './open-level';
import { puzzlePart, toPuzzle } from './snapshot-part';
import { submitAnswer } from './submit-answer';
import { unlockHint } from './unlock-hint';

@Resolver(() => PlayerSnapshot)
export class PuzzleResolver {
  @FieldResolver(() => Puzzle)
  puzzle(@Root() snapshot: PlayerSnapshot, @Ctx() { release }: Context) {
    return toPuzzle(release, partOf(snapshot, puzzlePart));
  }

  @Mutation(() => HintResult, { description: '`hint` is 1, 2 or 3. The second and third are paid for once per level.' })
  @Player()
  unlockHint(@IdArg('levelId') levelId: string, @IntArg('hint') hint: number, @Ctx() context: MutationContext) {
    return context.run((command) => unlockHint(command, levelId, hint), planLevel(context, levelId));
  }

  @Mutation(() => AnswerResult, { description: 'Where replays are rewarded, only one with a `requestId` is.' })
  @Player()
  submitAnswer(@IdArg('levelId') levelId: string, @TextArg('answer') answer: string, @Ctx() context: MutationContext) {
    return context.run((command) => submitAnswer(command, levelId, answer), planLevel(context, levelId));
  }
}
