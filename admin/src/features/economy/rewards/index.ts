import type { ConsoleFeature } from '../../../console';
import { grantReward } from './grant-reward';
import { RewardParts } from './reward-parts';

export { partsOf, RewardParts } from './reward-parts';

export default {
  actions: [grantReward],
  widgets: { reward: { Cell: RewardParts } },
} satisfies ConsoleFeature;
