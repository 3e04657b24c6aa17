import { Float } from 'type-graphql';
import { Extends } from '../../../content';
import { Flag, roundDown, Value } from '../rules';
import { GameSettings } from '../../../features/shared/settings';
import type { Monster } from '../maps';

@Extends(GameSettings)
export class KillSettings {
  @Value(() => [Float], ['Kill experience by level gap', '等级差经验系数'], {
    initial: [1, 0.9, 0.75, 0.6, 0.4, 0.2],
    min: 0,
    max: 100,
    maxItems: 200,
    help: [
      "The share of a monster's experience at a gap of 0, 1, 2 and so on. A wider gap gives none.",
      '等级差为 0、1、2……时获得的经验比例。超出此列表则没有经验。',
    ],
  })
  experienceByLevelGap!: number[];

  @Flag(
    ['The gap counts for stronger monsters too', '等级差也适用于更高级的怪物'],
    [
      'When this is off, a monster above the character gives its full experience.',
      '关闭后，击杀等级高于角色的怪物可获得全部经验。',
    ],
    true,
  )
  levelGapCountsBothWays!: boolean;
}

export function experienceFor(
  settings: KillSettings,
  level: number,
  monster: Pick<Monster, 'level' | 'experience'>,
): number {
  const lead = level - monster.level;
  const gap = settings.levelGapCountsBothWays ? Math.abs(lead) : Math.max(lead, 0);
  return roundDown(monster.experience * (settings.experienceByLevelGap[gap] ?? 0));
}
