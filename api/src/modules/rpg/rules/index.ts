import type { Feature } from '../../../hooks/feature';
import { CombatPowerWeights } from './attributes';
import { CharacterLevel, levelUp } from './character-level';
import { CharacterClass, Gender } from './character-options';
import { checkChoices } from './check-choices';
import { optionsInUse } from './held-checks';

export * from './attributes';
export * from './character-level';
export { requirePublishedLevel } from './check-choices';
export * from './fields';

/** What the module's other features build on. */
export const rules: Feature = {
  collections: [CharacterClass, Gender, CharacterLevel, CombatPowerWeights],
  publishChecks: optionsInUse,
  on: {
    characterChoosing: checkChoices,
    experienceGained({ release }, progress) {
      Object.assign(progress, levelUp(release, progress.level, progress.experience));
    },
  },
};
