import type { Feature } from '../../../hooks/feature';
import { CombatPowerWeights } from './attributes';
import { CharacterLevel } from './character-level';
import { CharacterClass, Gender } from './character-options';

export * from './attributes';
export * from './character-level';
export * from './fields';

/** What the module's other features build on. */
export const rpg: Feature = {
  module: 'rpg',
  collections: [CharacterClass, Gender, CharacterLevel, CombatPowerWeights],
};
