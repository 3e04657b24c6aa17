import { Field, Int } from 'type-graphql';
import { Extends, type Content } from '../../content';
import type { FieldProblem } from '../../core/errors';
import { Constraint, Help, Label } from '../../graphql/directives/decorators';
import type { Feature } from '../../hooks/feature';
import { acceptsScore, hasScoreBoards, ScoreBoard, scoreBoards } from '../../features/engagement/score-boards';
import { say } from './messages';

@Extends(ScoreBoard)
class LevelPoints {
  @Field(() => Int, { nullable: true })
  @Label('Points for a puzzle level', '每个谜题关卡的积分')
  @Help('The server adds them when a player first clears a level.', '玩家首次通过一个关卡时，由服务器加分。')
  @Constraint({ min: 1 })
  pointsPerLevel!: number | null;

  static check(board: ScoreBoard & LevelPoints): FieldProblem[] {
    const { pointsPerLevel, keeps } = board;
    if (pointsPerLevel === null) return [];
    if (keeps !== 'SUM') return [{ path: 'pointsPerLevel', message: say('pointsNeedSum') }];
    return acceptsScore(board, pointsPerLevel) ? [] : [{ path: 'pointsPerLevel', message: say('scoreOutOfRange') }];
  }
}

/** The scores that a first clear posts. */
export function pointsForLevel(content: Content): { board: ScoreBoard; score: number }[] {
  const boards = hasScoreBoards(content) ? (content.all(ScoreBoard) as (ScoreBoard & LevelPoints)[]) : [];
  return boards.flatMap((board) => (board.pointsPerLevel ? [{ board, score: board.pointsPerLevel }] : []));
}

export const levelPoints: Feature = { needs: [scoreBoards], collections: [LevelPoints] };
