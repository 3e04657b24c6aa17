import type { Feature } from '../feature';
import { UsableItem } from './usable-item';

export { isEmptyReward, Reward } from './reward';

export const rewards: Feature = { collections: [UsableItem] };
