import type { Hit } from '../../../../../common/world/protocol';
import type { Attributes } from '../../rpg';
import type { WorldSettings } from '../settings/world-settings';
import type { Random } from './types';

export interface Blow {
  attacker: Pick<Attributes, 'attack' | 'accuracy' | 'critical'>;
  defender: Pick<Attributes, 'defence' | 'evasion'>;
  power: number;
  blockChance: number;
  defenceMultiplier: number;
}

/** A blow that lands, and has any force, does at least 1. */
export function rollDamage(settings: WorldSettings, blow: Blow, random: Random): Pick<Hit, 'damage' | 'outcome'> {
  const { attack, accuracy, critical } = blow.attacker;
  const { defence, evasion } = blow.defender;
  const missChance = Math.min((evasion - accuracy) * settings.missChancePerPoint, settings.maxMissChance);
  if (random() < missChance) return { damage: 0, outcome: 'MISS' };
  if (attack * blow.power === 0) return { damage: 0, outcome: 'HIT' };

  const armour = defence * blow.defenceMultiplier * settings.defenceWeight;
  const spread = 1 + settings.damageSpread * (2 * random() - 1);
  const isCritical = random() < Math.min(critical * settings.criticalChancePerPoint, settings.maxCriticalChance);
  const isBlocked = random() < blow.blockChance;
  const factor = (isCritical ? settings.criticalMultiplier : 1) * (isBlocked ? settings.blockedDamage : 1);
  const damage = Math.round(attack * blow.power * (attack / (attack + armour)) * spread * factor);
  return {
    damage: Math.min(Math.max(1, damage), Number.MAX_SAFE_INTEGER),
    outcome: isBlocked ? 'BLOCKED' : isCritical ? 'CRITICAL' : 'HIT',
  };
}
