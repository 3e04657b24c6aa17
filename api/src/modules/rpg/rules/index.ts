import type { Feature } from '../../../hooks/feature';
import { CombatPowerWeights } from './attributes';
import { CharacterLevel, levelUp } from './character-level';
import { CharacterClass, Gender } from './character-options';
import { requirePublishedLevel } from './published-level';

export * from './attributes';
export * from './character-level';
export * from './fields';
export { requirePublishedLevel };

/** What the module's other features build on. */
export const rules: Feature = {
  collections: [CharacterClass, Gender, CharacterLevel, CombatPowerWeights],
  on: {
    characterChoosing({ release }, { before, asked }) {
      if (before) requirePublishedLevel(release, before, asked.level);
    },
    experienceGained({ release }, progress) {
      Object.assign(progress, levelUp(release, progress.level, progress.experience));
    },
  },
};
