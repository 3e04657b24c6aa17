import { problemAt, sameForEveryone, type PublishCheck, type Release } from '../../../content';
import { GameMap, Monster, Skill, StatusEffect } from '../../rpg';
import { say } from '../messages';
import { MOST_MONSTERS, type MonsterRules, type Rulebook, type SkillRules, type StatusRules } from '../rules/types';
import { MonsterInWorld } from './combat-fields';
import { WorldSettings } from './world-settings';

/** What one map's room needs of a release. Null when the release has no such map. */
export function rulebookOf(release: Release, mapId: string): Rulebook | null {
  const map = release.find(GameMap, mapId);
  if (!map) return null;
  const monsterIds = new Set(map.spawnAreas.map(({ monsterId }) => monsterId));
  return {
    version: release.version,
    settings: release.settings(WorldSettings),
    map,
    monsters: [...monsterIds].flatMap((id) => release.find(Monster, id) ?? []) as MonsterRules[],
    skills: release.all(Skill) as SkillRules[],
    statuses: release.all(StatusEffect) as StatusRules[],
  };
}

const OF_EACH_PLAYER = ['partyShare', 'idleExperience', 'dropSeconds'];

const settingsOfRooms: PublishCheck = (proposal) => {
  const names = proposal.next.model.of(WorldSettings).fields.map(({ name }) => name as keyof WorldSettings);
  return sameForEveryone(
    WorldSettings,
    names.filter((name) => !OF_EACH_PLAYER.includes(name)),
  )(proposal);
};

/** A room has one rulebook. What a kill pays is no part of it. */
export const roomsAreShared: PublishCheck[] = [
  ...[GameMap, Skill, StatusEffect].map((table) => sameForEveryone<object>(table)),
  sameForEveryone(Monster, ['attributes', 'skillIds']),
  sameForEveryone(MonsterInWorld, ['aggressive', 'speed', 'sightRange', 'attackRange', 'attackSeconds']),
  settingsOfRooms,
];

export const monstersFitTheirRooms: PublishCheck = ({ next }) => {
  const errors = next.all(GameMap).flatMap((map) => {
    const count = map.spawnAreas.reduce((sum, area) => sum + area.count, 0);
    if (count <= MOST_MONSTERS) return [];
    const message = say('tooManyMonsters', { count, most: MOST_MONSTERS });
    return problemAt(next.model.of(GameMap), { id: map.id, name: map.name }, { path: 'spawnAreas', message });
  });
  return Promise.resolve({ errors });
};
