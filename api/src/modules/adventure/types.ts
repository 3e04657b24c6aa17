import { Field, ID, Int, ObjectType } from 'type-graphql';
import { BattleStatus } from '../../core/database';
import { declareEnum, Label, Reference } from '../../graphql/directives/decorators';
import { SafeInt } from '../../graphql/scalars';

declareEnum('BattleStatus', BattleStatus, {
  ACTIVE: ['Under way', '进行中'],
  WON: ['Won', '胜利'],
  LOST: ['Lost', '失败'],
  ESCAPED: ['Escaped', '已逃跑'],
});

@ObjectType()
@Label('Question', '题目')
export class BattleQuestion {
  @Field(() => String)
  @Label('Question', '题干')
  prompt!: string;

  @Field(() => [String])
  @Label('Options', '选项')
  options!: string[];
}

@ObjectType('Battle')
@Label('Battle', '战斗')
export class BattleView {
  @Field(() => ID)
  id!: string;

  @Field(() => ID)
  @Label('Encounter', '遭遇战')
  @Reference('Encounter')
  encounterId!: string;

  @Field(() => BattleStatus)
  @Label('Status', '状态')
  status!: BattleStatus;

  @Field(() => Int, { description: 'The turn to answer next. The first is 0.' })
  @Label('Turns played', '已进行回合')
  turn!: number;

  @Field(() => Int)
  @Label("Enemy's hearts", '敌人心数')
  hearts!: number;

  @Field(() => Int)
  @Label("Player's health", '玩家生命')
  health!: number;

  @Field(() => SafeInt, { description: 'What the victory paid. 0 until then.' })
  @Label('Reward', '奖励')
  reward!: number;

  @Field(() => BattleQuestion, { nullable: true, description: 'Null once the battle has ended.' })
  @Label('Question', '题目')
  question!: BattleQuestion | null;
}

@ObjectType()
@Label('Adventure', '冒险')
export class Adventure {
  @Field(() => Int)
  @Label('Level', '等级')
  level!: number;

  @Field(() => SafeInt, { description: 'Within the level.' })
  @Label('Experience', '经验')
  experience!: number;

  @Field(() => SafeInt, { nullable: true, description: 'What the whole level takes. Null at the last one.' })
  @Label('Experience to the next level', '升级所需经验')
  experienceToNext!: number | null;

  @Field(() => Int)
  @Label('Health', '生命')
  health!: number;

  @Field(() => Int)
  @Label('Maximum health', '生命上限')
  maxHealth!: number;

  @Field(() => [ID])
  @Label('Enrolled chapters', '已报名章节')
  @Reference('Chapter')
  enrolledChapterIds!: string[];

  @Field(() => [ID])
  @Label('Completed chapters', '已完成章节')
  @Reference('Chapter')
  completedChapterIds!: string[];

  @Field(() => [ID])
  @Label('Defeated encounters', '已击败的遭遇战')
  @Reference('Encounter')
  defeatedEncounterIds!: string[];

  @Field(() => BattleView, { nullable: true, description: 'The one under way.' })
  @Label('Current battle', '当前战斗')
  battle!: BattleView | null;
}

@ObjectType()
export class TurnResult {
  @Field(() => Boolean)
  correct!: boolean;

  @Field(() => BattleView)
  battle!: BattleView;
}

@ObjectType()
export class ChapterResult {
  @Field(() => Boolean)
  passed!: boolean;

  @Field(() => Adventure)
  adventure!: Adventure;
}
