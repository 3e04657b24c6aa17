import { entryPoint, isClear, isOpen, type Point } from '../../../../../common/terrain';
import { distance } from '../../../../../common/world/geometry';
import type { ClientMessages, RefusalReason } from '../../../../../common/world/protocol';
import { SECOND } from '../../../core/clock';
import type { Arena } from './arena';
import { changeHealth, displace, maxHealthOf, readyAt, useSkill } from './combat';
import { effectsOf, resumed, withStatus } from './statuses';
import type { Hero, Profile, SavedHero, StatusRules } from './types';

/** Nothing when the action took effect. */
type Verdict = RefusalReason | undefined;

/** Clients read positions as 32-bit floats. */
const ROUNDING = 0.001;

export function speedOf({ rules }: Arena, hero: Hero): number {
  return rules.settings.playerSpeed * effectsOf(hero.statuses, rules.statuses).speedMultiplier;
}

function settle(hero: Hero, levelBefore: number): void {
  const isRefilled = hero.profile.look.level > levelBefore && hero.health > 0;
  hero.health = Math.min(isRefilled ? Infinity : hero.health, maxHealthOf(hero));
  hero.mana = Math.min(isRefilled ? Infinity : hero.mana, hero.attributes.mana);
}

/** Health, mana and timers follow a character from map to map, so that leaving heals nothing. */
export function addHero(arena: Arena, profile: Profile, saved: SavedHero | null, now: number): Hero {
  const { map } = arena.rules;
  const { x, y } = saved?.mapId === map.id && isOpen(map, saved) ? saved : entryPoint(map);
  const { health = Infinity, mana = Infinity, statuses = [], cooldowns = [], diedAt = 0, level = 0 } = saved ?? {};
  const { stride = 0, countedAt = 0 } = saved ?? {};
  const hero: Hero = {
    ...{ kind: 'hero', id: profile.characterId, profile, attributes: profile.attributes },
    ...{ x, y, health, mana, statuses: resumed(statuses, now), cooldowns, diedAt },
    ...{ movedAt: 0, stride, countedAt: Math.min(countedAt, now), cameFrom: { x: x - 1, y }, idled: 0 },
  };
  settle(hero, level);
  arena.heroes.set(hero.id, hero);
  return hero;
}

export function savedHero({ rules }: Arena, hero: Hero): SavedHero {
  const { x, y, health, mana, statuses, cooldowns, diedAt, stride, countedAt } = hero;
  const { level } = hero.profile.look;
  return { mapId: rules.map.id, x, y, health, mana, statuses, cooldowns, diedAt, stride, countedAt, level };
}

/** A new level refills health and mana. */
export function changeProfile(hero: Hero, profile: Profile): void {
  const { level } = hero.profile.look;
  Object.assign(hero, { profile, attributes: profile.attributes });
  settle(hero, level);
}

export function move(arena: Arena, hero: Hero, { x, y }: Point, now: number): Verdict {
  if (hero.health === 0) return 'DEAD';
  const { map, settings } = arena.rules;
  const speed = speedOf(arena, hero);
  hero.stride = Math.min(hero.stride + (speed * (now - hero.countedAt)) / SECOND, speed * settings.moveSlackSeconds);
  hero.countedAt = now;

  const length = distance(hero, { x, y });
  if (length === 0) return undefined;
  if (length > hero.stride + ROUNDING) return 'TOO_FAST';
  if (!isClear(map, hero, { x, y })) return 'BLOCKED';
  Object.assign(hero, { cameFrom: { x: hero.x, y: hero.y }, x, y, movedAt: now, stride: hero.stride - length });
  return undefined;
}

export function cast(arena: Arena, hero: Hero, asked: Omit<ClientMessages['cast'], 'castId'>, now: number): Verdict {
  if (hero.health === 0) return 'DEAD';
  const skill = arena.rules.skills.get(asked.skillId);
  const known = hero.profile.skills.find(({ skillId }) => skillId === asked.skillId);
  if (!skill || !known) return 'UNKNOWN_SKILL';
  if (now < readyAt(hero, skill.id)) return 'COOLDOWN';
  if (hero.mana < skill.manaCost) return 'NO_MANA';

  const target = skill.target === 'SELF' ? hero : arena.foes.get(asked.targetId ?? '');
  if (!target?.health) return 'NO_TARGET';
  if (distance(hero, target) > skill.range + ROUNDING) return 'OUT_OF_RANGE';
  if (!isClear(arena.rules.map, hero, target)) return 'BLOCKED';

  hero.mana -= skill.manaCost;
  const power = (skill.levels[known.level - 1] ?? skill.levels.at(-1))?.power ?? 1;
  useSkill(arena, hero, skill, power, target, now);
  return undefined;
}

export function revive(arena: Arena, hero: Hero, inPlace: boolean, now: number): Verdict {
  if (hero.health > 0) return 'ALIVE';
  const { map, settings } = arena.rules;
  if (inPlace && now < hero.diedAt + settings.reviveInPlaceSeconds * SECOND) return 'TOO_SOON';
  hero.health = Math.max(1, Math.round(maxHealthOf(hero) * (inPlace ? settings.reviveInPlaceHealth : 1)));
  arena.hasFateChanged = true;
  if (inPlace) return undefined;
  hero.mana = hero.attributes.mana;
  displace(arena, hero, entryPoint(map), now);
  return undefined;
}

/** What a consumable does. */
export interface Restoration {
  health: number;
  mana: number;
  statusId: string | null;
}

export function restore(arena: Arena, hero: Hero, { health, mana, statusId }: Restoration, now: number): void {
  if (hero.health === 0) return;
  changeHealth(arena, hero, health, { sourceId: hero.id }, now);
  hero.mana = Math.min(hero.mana + mana, hero.attributes.mana);
  const status = arena.rules.statuses.get(statusId ?? '');
  if (status) hero.statuses = withStatus(hero.statuses, status, { sourceId: hero.id }, now);
}

/** For a character that is on no map. Entering one cuts off what is over its maximum. */
export function restoredAway(
  saved: SavedHero,
  given: Restoration,
  status: StatusRules | undefined,
  now: number,
): SavedHero {
  const held = resumed(saved.statuses, now);
  const statuses = status ? withStatus(held, status, { sourceId: '' }, now) : held;
  return { ...saved, health: saved.health + given.health, mana: saved.mana + given.mana, statuses };
}

/** One second's recovery and idling. */
export function recover(arena: Arena, hero: Hero, now: number): void {
  if (hero.health === 0) return;
  const { manaRecovery, idleExperience, idleSeconds } = arena.rules.settings;
  const { healthRecovery, mana } = hero.attributes;
  restore(arena, hero, { health: healthRecovery, mana: mana * manaRecovery, statusId: null }, now);
  if (idleExperience === 0 || ++hero.idled < idleSeconds) return;
  hero.idled = 0;
  arena.earnings.push({ kind: 'IDLE', characterId: hero.id, monsterId: '', killerId: '', x: hero.x, y: hero.y });
}
