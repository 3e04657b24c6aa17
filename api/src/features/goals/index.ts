import type { Feature } from '../feature';
import { Achievement } from './achievement';
import { Quest } from './quest';

export const goals: Feature = { module: 'rpg', collections: [Quest, Achievement] };
