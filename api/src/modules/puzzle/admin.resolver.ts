import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, ReasonArg, stack } from '../../graphql/arguments';
import { PageArgs } from '../../graphql/connection';
import type { Context, MutationContext } from '../../graphql/context';
import { Action, Help, Label, Reference, Requires } from '../../graphql/directives/decorators';
import { LevelRecordConnection, PuzzleProgress } from './admin-types';
import { findProgress, listLevelRecords } from './read-progress';
import { resetProgress, setProgress } from './set-progress';

const LevelArg = () => stack(IdArg('levelId'), Label('Current level', '当前关卡'), Reference('Level'));

@Resolver()
export class PuzzleProgressResolver {
  @Query(() => PuzzleProgress, { nullable: true })
  @Requires('players.read')
  puzzleProgress(@IdArg('accountId') accountId: string, @Ctx() context: Context) {
    return findProgress(context, accountId);
  }

  @Query(() => LevelRecordConnection, { description: 'Levels that are no longer published, then the furthest first.' })
  @Requires('players.read')
  levelRecords(@IdArg('accountId') accountId: string, @Args(() => PageArgs) page: PageArgs, @Ctx() context: Context) {
    return listLevelRecords(context, accountId, page);
  }

  @Mutation(() => PuzzleProgress)
  @Requires('characters.write')
  @Label('Set puzzle progress', '设置谜题进度')
  @Help(
    'Completes the levels before this one and locks those after it. No lives are given or taken.',
    '此关之前的关卡记为已完成，之后的关卡将被锁定。不会增减生命。',
  )
  @Action({ on: 'Account', target: 'accountId', icon: 'puzzle' })
  setPuzzleProgress(
    @IdArg('accountId') accountId: string,
    @LevelArg() levelId: string,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => setProgress(command, accountId, levelId));
  }

  @Mutation(() => PuzzleProgress)
  @Requires('characters.write')
  @Label('Reset puzzle progress', '重置谜题进度')
  @Help(
    'Sends {displayName} back to the first level. Lives and bought hints stay, and no level pays its first clear again.',
    '{displayName} 将回到第一关。生命和已购提示会保留，首次通关奖励不会再次发放。',
  )
  @Action({ on: 'Account', target: 'accountId', danger: true, icon: 'rotate-ccw' })
  resetPuzzleProgress(@IdArg('accountId') id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => resetProgress(command, id));
  }
}
