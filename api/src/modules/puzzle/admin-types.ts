import { Field, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../../graphql/connection';
import { Label, Reference } from '../../graphql/directives/decorators';
import { DateTime } from '../../graphql/scalars';

@ObjectType()
@Label('Puzzle progress', '谜题进度')
export class PuzzleProgress {
  @Field(() => ID, { nullable: true, description: 'Null when no level is left.' })
  @Label('Current level', '当前关卡')
  @Reference('Level')
  currentLevelId!: string | null;

  @Field(() => Int, { description: 'Of the published levels.' })
  @Label('Completed levels', '已完成关卡数')
  completedCount!: number;

  @Field(() => Int)
  @Label('Published levels', '已发布关卡数')
  levelCount!: number;
}

@ObjectType('LevelRecord')
@Label('Level record', '关卡记录')
export class LevelRecordView {
  @Field(() => ID)
  @Label('Level', '关卡')
  @Reference('Level')
  levelId!: string;

  @Field(() => Int, { nullable: true, description: 'Null while the level is not published.' })
  @Label('Number', '关卡编号')
  number!: number | null;

  @Field(() => Boolean)
  @Label('Completed', '已完成')
  completed!: boolean;

  @Field(() => Int)
  @Label('Attempts', '作答次数')
  attempts!: number;

  @Field(() => Int)
  @Label('Wrong answers', '答错次数')
  wrongAnswers!: number;

  @Field(() => Int)
  @Label('Clears', '通关次数')
  clears!: number;

  @Field(() => Int)
  @Label('Hints bought', '已购提示')
  paidHints!: number;

  @Field(() => DateTime, { nullable: true })
  @Label('First cleared', '首次通关时间')
  firstClearedAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Last attempt', '最近作答时间')
  lastAttemptAt!: Date | null;
}

export const LevelRecordConnection = connectionOf(LevelRecordView, 'LevelRecord');
