import type { ConsoleFeature } from '../../console';
import { PROGRESS_TAB } from '../../features/players/accounts';
import { FunnelCard } from './funnel/funnel-card';
import { LevelRecords, PuzzleProgress } from './panels';

export default {
  homeCards: [{ needs: 'levelFunnel', component: FunnelCard }],
  slots: [
    { ...PROGRESS_TAB, needs: 'puzzleProgress', component: PuzzleProgress },
    { ...PROGRESS_TAB, needs: 'levelRecords', component: LevelRecords },
  ],
} satisfies ConsoleFeature;
