import type { Point } from '../../../../../common/terrain';
import type { Attributes, GameMap, Monster, Skill, StatusEffect } from '../../rpg';
import type { MonsterInWorld, SkillInWorld, StatusInWorld } from '../settings/combat-fields';
import type { WorldSettings } from '../settings/world-settings';

/** On one map. The room's buffers are sized for it. */
export const MOST_MONSTERS = 2000;

export type MonsterRules = Monster & MonsterInWorld;
export type SkillRules = Skill & SkillInWorld;
export type StatusRules = StatusEffect & StatusInWorld;
export type SpawnArea = GameMap['spawnAreas'][number];

/** The published content that a map is played by. */
export interface Rulebook {
  version: number;
  settings: WorldSettings;
  map: GameMap;
  monsters: MonsterRules[];
  skills: SkillRules[];
  statuses: StatusRules[];
}

/** A number from 0 up to 1. */
export type Random = () => number;

/** Who caused a change of health. */
export interface Source {
  sourceId: string;
  /** It shares a kill although the killer may have left by then. */
  partyId?: string;
}

/** Times are milliseconds since 1970 throughout, so that a timer means the same after a restart. */
export interface HeldStatus extends Source {
  statusId: string;
  stacks: number;
  endsAt: number;
  /** When it next changes health. */
  pulsesAt: number;
}

/** What is stored of a player or a monster. */
export interface Vitals extends Point {
  /** 0 while dead. */
  health: number;
  statuses: HeldStatus[];
  cooldowns: { skillId: string; readyAt: number }[];
  diedAt: number;
}

interface Body extends Vitals {
  id: string;
  attributes: Attributes;
  movedAt: number;
}

export interface SavedFoe extends Vitals {
  id: string;
  monsterId: string;
  maxHealth: number;
}

/** One monster on a map. */
export interface Foe extends Body {
  kind: 'foe';
  rules: MonsterRules;
  home: SpawnArea;
  targetId: string | null;
  goal: Point | null;
  restsUntil: number;
  attacksAt: number;
}

/** What the database says of a character. An id that is absent is empty. */
export interface Profile {
  characterId: string;
  look: { name: string; level: number } & Record<
    'classId' | 'genderId' | 'outfitId' | 'guildId' | 'guildName' | 'partyId',
    string
  >;
  attributes: Attributes;
  skills: { skillId: string; level: number }[];
  blockedIds: string[];
}

interface Pace {
  /** How far it may still walk, as of `countedAt`. */
  stride: number;
  countedAt: number;
}

export interface SavedHero extends Vitals, Pace {
  mapId: string;
  mana: number;
  level: number;
}

/** One player on a map. */
export interface Hero extends Body, Pace {
  kind: 'hero';
  profile: Profile;
  mana: number;
  /** Where its last step began, which tells the way that it faces. */
  cameFrom: Point;
  /** Seconds alive since the last idle experience. */
  idled: number;
}

export type Fighter = Hero | Foe;

/** What a character has earned, and is yet to be paid. */
export interface Earning extends Point {
  kind: 'KILL' | 'SHARE' | 'IDLE';
  characterId: string;
  /** Both empty for idle experience. */
  monsterId: string;
  killerId: string;
}
