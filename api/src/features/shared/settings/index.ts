import type { Feature } from '../../../hooks/feature';
import { GameSettings } from './game-settings';

export { gameDays, type GameDays, type Period, type PeriodKind } from './game-days';
export { GameSettings };

export const settings: Feature = { collections: [GameSettings] };
