import type { Feature } from '../../../hooks/feature';
import { GameSettings } from './game-settings';

export { GameSettings };

export const settings: Feature = { collections: [GameSettings] };
