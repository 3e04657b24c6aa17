import { Collection, ServerOnly, WarnOnJump } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { Help } from '../../../graphql/directives/decorators';
import { say } from '../messages';
import { Attributes, AttributesField, Experience, Flag, PicturedRow, Ref, Refs, Whole } from '../rules';

@Collection({
  plural: 'monsters',
  label: ['Monster', '怪物'],
  pluralLabel: ['Monsters', '怪物'],
  title: 'name',
  orderBy: 'level',
  group: 'world',
  icon: 'skull',
})
@Help('What characters fight, and what a kill is worth.', '角色的战斗对象，以及击杀所得。')
export class Monster extends PicturedRow {
  @Whole(['Level', '等级'], { min: 1 })
  level!: number;

  @Flag(['Boss', '首领'], ["A kill is recorded in the player's combat mail.", '击杀会记入玩家的战斗邮件。'])
  boss!: boolean;

  @Experience(['For a character of the same level.', '同等级角色击杀时获得的经验。'])
  experience!: number;

  @AttributesField()
  attributes!: Attributes;

  @Refs('Skill', ['Skills', '技能'])
  skillIds!: string[];

  @Ref('DropTable', ['Drop table', '掉落表'], { optional: true })
  @ServerOnly()
  dropTableId!: string | null;

  @Whole(['Fewest rolls', '最少掉落次数'], { initial: 1, max: 50 })
  @ServerOnly()
  minRolls!: number;

  @Whole(['Most rolls', '最多掉落次数'], {
    initial: 1,
    max: 50,
    help: ['Each kill rolls the drop table a number of times in this range.', '每次击杀会在此范围内随机决定掉落次数。'],
  })
  @ServerOnly()
  @WarnOnJump()
  maxRolls!: number;

  static check({ minRolls, maxRolls }: Monster): FieldProblem[] {
    return maxRolls < minRolls ? [atLeast('maxRolls', minRolls)] : [];
  }
}

export function atLeast(path: string, min: number): FieldProblem {
  return { path, message: say('min', { min }), rule: 'min', params: { min } };
}
