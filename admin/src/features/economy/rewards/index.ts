import type { ConsoleFeature } from '../../../console';
import { GrantForm } from './grant-form';
import { RewardParts } from './reward-parts';

export { partsOf, RewardParts } from './reward-parts';

export default {
  actionForms: { grantReward: GrantForm },
  widgets: { reward: { Cell: RewardParts } },
} satisfies ConsoleFeature;
