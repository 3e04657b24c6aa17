import { ObjectType } from 'type-graphql';
import { Collection } from '../../../content';
import { Help, Label } from '../../../graphql/directives/decorators';
import { Decimal, Flag, OnlyForClass, PaidIn, PicturedRow, Price, Ref, RequiredLevel, Value, Whole } from '../rules';

@ObjectType()
@Label('Skill level', '技能等级')
export class SkillLevel {
  @RequiredLevel()
  requiredLevel!: number;

  @PaidIn()
  currencyId!: string;

  @Price()
  price!: number;

  @Decimal(['Power', '威力倍率'], { initial: 1 })
  power!: number;
}

@Collection({
  plural: 'skills',
  label: ['Skill', '技能'],
  pluralLabel: ['Skills', '技能'],
  title: 'name',
  group: 'growth',
  icon: 'zap',
})
@Help(
  'What characters learn and monsters use. The game plays out their effects.',
  '角色学习、怪物使用的技能，效果由游戏端执行。',
)
export class Skill extends PicturedRow {
  @OnlyForClass()
  classId!: string | null;

  @Whole(['Mana cost', '法力消耗'], { initial: 0 })
  manaCost!: number;

  @Decimal(['Cooldown (seconds)', '冷却（秒）'], { initial: 0 })
  cooldownSeconds!: number;

  @Ref('StatusEffect', ['Causes', '附加状态'], { optional: true })
  statusId!: string | null;

  @Value(() => [SkillLevel], ['Levels', '等级'], {
    initial: [],
    maxItems: 100,
    help: [
      'The first is learning it, and each further one an upgrade. With none, only monsters have it.',
      '第一项为学习，之后每项为一次升级。没有等级的技能只供怪物使用。',
    ],
  })
  levels!: SkillLevel[];
}

@Collection({
  plural: 'statuses',
  label: ['Status', '状态效果'],
  pluralLabel: ['Statuses', '状态效果'],
  title: 'name',
  group: 'growth',
  icon: 'flame',
})
@Help(
  'Passing effects of skills and consumables, which the game plays out.',
  '技能和消耗品带来的临时效果，由游戏端执行。',
)
export class StatusEffect extends PicturedRow {
  @Flag(['Harmful', '负面效果'], ['It is put on the target, not on the user.', '作用于目标，而非使用者。'])
  harmful!: boolean;

  @Decimal(['Duration (seconds)', '持续时间（秒）'], { initial: 5 })
  durationSeconds!: number;

  @Whole(['Health per second', '每秒生命变化'], {
    initial: 0,
    min: -1e9,
    help: ['Negative for damage.', '负数表示伤害。'],
  })
  healthPerSecond!: number;

  @Decimal(['Speed multiplier', '速度倍率'], { initial: 1 })
  speedMultiplier!: number;

  @Whole(['Most stacks', '叠加上限'], { initial: 1, min: 1 })
  maxStacks!: number;
}
