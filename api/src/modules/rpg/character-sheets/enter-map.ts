import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { GrowthLine, GrowthTier } from '../growth';
import { GameMap } from '../maps';
import { say } from '../messages';
import { tierHeld } from './grow';
import { refuseShortfalls, shortfallsOf } from './requirements';
import { lockHero, viewOf } from './stored-sheet';

export async function enterMap(command: Command, characterId: string, mapId: string): Promise<Character> {
  const { tx, release } = command;
  const hero = await lockHero(command, characterId);
  const map = release.get(GameMap, mapId);
  const missing = shortfallsOf(release, hero.character, map);

  const { combatPower } = viewOf(release, hero.character, hero.sheet);
  if (combatPower < map.requiredCombatPower) {
    const required = map.requiredCombatPower;
    missing.push({
      requirement: 'COMBAT_POWER',
      required,
      actual: combatPower,
      text: say('combatPower', { required }),
    });
  }
  if (map.requiredTierId) {
    const { lineId, tier } = release.get(GrowthTier, map.requiredTierId);
    const actual = tierHeld(hero, lineId);
    const text = say('growthTier', { name: release.get(GrowthLine, lineId).name, tier });
    if (actual < tier) missing.push({ requirement: 'TIER', required: tier, actual, text });
  }
  refuseShortfalls(map.name, missing);
  return tx.character.update({ where: { id: characterId }, data: { mapId } });
}
