import { csvExport, type ConsoleFeature, type FeatureSlot } from '../../../console';
import { OnlineBadge } from './online-badge';
import { playerDetail } from './player-detail';
import { PlayerSearch } from './player-search';

/** Where a module shows how far a player has got. */
export const PROGRESS_TAB = {
  type: 'Account',
  place: 'detail',
  area: { tab: 'progress', label: { en: 'Progress', zh: '游戏进度' } },
} satisfies Partial<FeatureSlot>;

export default {
  details: [playerDetail],
  slots: [csvExport('Account', 'exportAccounts', 'players')],
  widgets: { online: { Cell: OnlineBadge } },
  homeItems: [{ permission: 'players.read', component: PlayerSearch }],
} satisfies ConsoleFeature;
