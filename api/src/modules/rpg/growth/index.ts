import type { Feature } from '../../../hooks/feature';
import { GrowthLine, GrowthTier } from './growth-line';
import { Outfit } from './outfit';
import { Skill, StatusEffect } from './skill';

export { GrowthLine, GrowthTier, Outfit, Skill, StatusEffect };

export const growth: Feature = { collections: [Skill, StatusEffect, GrowthLine, GrowthTier, Outfit] };
