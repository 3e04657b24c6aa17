import type { Feature } from '../../../hooks/feature';
import { GrantResolver } from './admin.resolver';
import { ItemUseResolver } from './game.resolver';
import { UsableItem } from './usable-item';

export { amountsIn, CurrencyAmount, isEmptyReward, Reward, RewardInput, totalReward } from './reward';
export { requirePublished } from './require-published';
export { ItemUse } from './use-item';
export { UsableItem };

export const rewards: Feature = {
  collections: [UsableItem],
  adminResolvers: [GrantResolver],
  gameResolvers: [ItemUseResolver],
};
