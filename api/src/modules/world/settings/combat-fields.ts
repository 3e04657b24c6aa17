import { Extends } from '../../../content';
import { declareEnum, type Translated } from '../../../graphql/directives/decorators';
import { Decimal, Flag, Monster, Skill, StatusEffect, Value } from '../../rpg';

export const SkillTarget = { ENEMY: 'ENEMY', SELF: 'SELF' } as const;
declareEnum('SkillTarget', SkillTarget, { ENEMY: ['An enemy', '敌人'], SELF: ['The caster', '自身'] });

const Length = (label: Translated, initial: number, help?: Translated) => Decimal(label, { initial, max: 1e6, help });

@Extends(Skill)
export class SkillInWorld {
  @Value(() => SkillTarget, ['Cast on', '施放目标'], {
    initial: SkillTarget.ENEMY,
    help: ['On the caster, it does damage only with a radius.', '对自身施放时，只有设置了作用半径才会造成伤害。'],
  })
  target!: keyof typeof SkillTarget;

  @Length(['Range', '施放距离'], 8)
  range!: number;

  @Length(['Radius', '作用半径'], 0, [
    'It also hits the enemies so near to its target.',
    '同时命中目标周围此距离内的敌人。',
  ])
  radius!: number;

  @Length(['Knock back', '击退距离'], 0)
  knockBack!: number;

  @Length(['Dash', '突进距离'], 0, [
    'The caster rushes up to so far: at the enemy, or else straight ahead.',
    '施放者向敌人突进的最大距离；对自身施放时则向前突进。',
  ])
  dash!: number;
}

@Extends(StatusEffect)
export class StatusInWorld {
  @Decimal(['Block chance (0 to 1)', '格挡概率（0 到 1）'], { initial: 0, max: 1 })
  blockChance!: number;

  @Decimal(['Defence multiplier', '防御倍率'], { initial: 1, max: 1000 })
  defenceMultiplier!: number;
}

@Extends(Monster)
export class MonsterInWorld {
  @Flag(
    ['Aggressive', '主动攻击'],
    [
      'It chases the players that it sees. Otherwise it fights only once hurt.',
      '会追击视野内的玩家，否则只在受伤后反击。',
    ],
  )
  aggressive!: boolean;

  @Length(['Speed', '速度'], 7)
  speed!: number;

  @Length(['Sight range', '视野范围'], 12)
  sightRange!: number;

  @Length(['Attack range', '攻击距离'], 3)
  attackRange!: number;

  @Decimal(['Attack every (seconds)', '攻击间隔（秒）'], { initial: 2, min: 0.1, max: 3600 })
  attackSeconds!: number;
}
