import type { ConsoleFeature } from '../../../console';
import { ChestYield } from './chest-yield';

const ODDS_TAB = { tab: 'odds', label: { en: 'Odds', zh: '概率' } };

export default {
  slots: [{ type: 'Chest', place: 'detail', area: ODDS_TAB, needs: 'chestYield', component: ChestYield }],
} satisfies ConsoleFeature;
