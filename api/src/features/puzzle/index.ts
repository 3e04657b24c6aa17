import type { Feature } from '../feature';
import { Level } from './level';
import { PuzzleSettings } from './puzzle-settings';

export const puzzle: Feature = { module: 'puzzle', collections: [Level, PuzzleSettings] };
