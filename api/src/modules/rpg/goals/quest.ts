import { Collection } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { declareEnum, Help } from '../../../graphql/directives/decorators';
import { Reward } from '../../../features/economy/rewards';
import { say } from '../messages';
import { Experience, PicturedRow, Ref, RequiredLevel, Value } from '../rules';
import { checkGoal, Goal, subjectOf } from './goal';

export const QuestRepeat = { NEVER: 'NEVER', DAY: 'DAY', WEEK: 'WEEK' } as const;
export type QuestRepeat = keyof typeof QuestRepeat;
declareEnum('QuestRepeat', QuestRepeat, {
  NEVER: ['Never', '不重复'],
  DAY: ['Daily', '每天'],
  WEEK: ['Weekly', '每周'],
});

@Collection({
  plural: 'quests',
  label: ['Quest', '任务'],
  pluralLabel: ['Quests', '任务'],
  title: 'name',
  orderBy: 'requiredLevel',
  group: 'world',
  icon: 'scroll-text',
})
@Help(
  'A character accepts each, meets its objectives and turns it in: once, or once a day or week.',
  '角色接取任务、达成目标后交付。任务只能完成一次，或每天、每周完成一次。',
)
export class Quest extends PicturedRow {
  @RequiredLevel()
  requiredLevel!: number;

  @Ref('Npc', ['Given by', '发布者'], { optional: true })
  npcId!: string | null;

  @Ref('Quest', ['Follows', '前置任务'], { optional: true })
  previousQuestId!: string | null;

  @Value(() => QuestRepeat, ['Repeats', '重复周期'], { initial: QuestRepeat.NEVER })
  repeats!: QuestRepeat;

  @Experience()
  experience!: number;

  @Value(() => [Goal], ['Objectives', '目标'], {
    initial: [],
    maxItems: 10,
    help: [
      'Kills count from accepting it. Items are taken when it is turned in.',
      '击杀从接取任务时开始计数，物品会在交付时扣除。',
    ],
  })
  objectives!: Goal[];

  @Value(() => Reward, ['Reward', '奖励'], { optional: true })
  reward!: Reward | null;

  static check({ objectives }: Quest): FieldProblem[] {
    return objectives.flatMap((goal, index) =>
      objectives.findIndex((other) => subjectOf(other) === subjectOf(goal)) < index
        ? [{ path: `objectives.${index}.kind`, message: say('objectiveRepeated') }]
        : checkGoal(goal, `objectives.${index}`),
    );
  }
}
