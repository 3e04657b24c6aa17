import type { Content, Release } from '../../content';
import { AdventureSettings } from './adventure-settings';
import type { StoredAdventure, StoredBattle } from './snapshot-part';
import type { Adventure, BattleView } from './types';

/** The level is never stored, so a table that is shortened and restored costs nobody anything. */
export function standingAt(release: Content, totalExperience: number) {
  const levels = release.settings(AdventureSettings).adventureLevels;
  let experience = totalExperience;
  for (const [index, { maxHealth, experienceToNext: declared }] of levels.entries()) {
    const experienceToNext = index < levels.length - 1 ? declared : null;
    if (experienceToNext === null || experience < experienceToNext) {
      return { level: index + 1, experience, experienceToNext, maxHealth };
    }
    experience -= experienceToNext;
  }
  throw new Error('The release has no adventure levels.');
}

export function toBattleView(battle: StoredBattle): BattleView {
  const { id, encounterId, status, turn, hearts, health, prompt, options } = battle;
  const question = status === 'ACTIVE' ? { prompt, options } : null;
  return { id, encounterId, status, turn, hearts, health, reward: Number(battle.reward), question };
}

export function toAdventure(release: Release, { progress, battle }: StoredAdventure): Adventure {
  const standing = standingAt(release, progress?.totalExperience ?? 0);
  const health = battle?.health ?? Math.min(progress?.health ?? Infinity, standing.maxHealth);
  return {
    ...standing,
    health,
    // A battle keeps the health that it began with, even when the maximum has been lowered since.
    maxHealth: Math.max(standing.maxHealth, health),
    enrolledChapterIds: progress?.enrolledChapterIds ?? [],
    completedChapterIds: progress?.completedChapterIds ?? [],
    defeatedEncounterIds: progress?.defeatedEncounterIds ?? [],
    battle: battle && toBattleView(battle),
  };
}
