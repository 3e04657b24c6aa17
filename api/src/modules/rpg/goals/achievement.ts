import { Field } from 'type-graphql';
import { Collection, Computed, ServerOnly } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { toJson, type JsonObject } from '../../../core/json';
import { Help } from '../../../graphql/directives/decorators';
import { Reward } from '../../../features/economy/rewards';
import { Experience, Flag, PicturedRow, SortOrder, Value } from '../rules';
import { checkGoal, Goal } from './goal';

@Collection({
  plural: 'achievements',
  label: ['Achievement', '成就'],
  pluralLabel: ['Achievements', '成就'],
  title: 'name',
  orderBy: 'sortOrder',
  group: 'world',
  icon: 'award',
})
@Help(
  'Goals that every character works towards. Each is claimed once.',
  '所有角色都可达成的目标，每项奖励只能领取一次。',
)
export class Achievement extends PicturedRow {
  @Value(() => Goal, ['Condition', '条件'])
  @ServerOnly()
  condition!: Goal;

  @Flag(
    ['Hidden', '隐藏'],
    [
      'Players see neither its condition nor its description until they reach it.',
      '达成之前，玩家看不到其条件和描述。',
    ],
  )
  hidden!: boolean;

  @Experience()
  experience!: number;

  @Value(() => Reward, ['Reward', '奖励'], { optional: true })
  reward!: Reward | null;

  @SortOrder()
  sortOrder!: number;

  @Field(() => Goal, { nullable: true, description: 'Null for a hidden achievement.' })
  @Computed()
  goal?: Goal | null;

  static check({ condition }: Achievement): FieldProblem[] {
    return checkGoal(condition, 'condition');
  }

  static compute({ hidden, condition }: Achievement): JsonObject {
    return hidden ? { goal: null, description: null } : { goal: toJson(condition) };
  }
}
