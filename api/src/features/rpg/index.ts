import type { Feature } from '../feature';
import { CharacterClass, Gender } from './character-options';

export const rpg: Feature = { module: 'rpg', collections: [CharacterClass, Gender] };
