import type { ConsoleFeature, FeatureSlot } from '../../console';
import { AdventurePanel } from './adventure-panel';
import { FunnelCard } from './funnel/funnel-card';
import { LevelRecords } from './level-records';
import { PuzzlePanel } from './puzzle-panel';

const panel = {
  type: 'Account',
  place: 'detail',
  area: { tab: 'progress', label: { en: 'Progress', zh: '游戏进度' } },
} satisfies Partial<FeatureSlot>;

export default {
  homeCards: [{ needs: 'levelFunnel', component: FunnelCard }],
  slots: [
    { ...panel, needs: 'adventureProgress', component: AdventurePanel },
    { ...panel, needs: 'puzzleProgress', component: PuzzlePanel },
    { ...panel, needs: 'levelRecords', component: LevelRecords },
  ],
} satisfies ConsoleFeature;
