import { csvExport, type ConsoleFeature } from '../../../console';
import { OnlineBadge } from './online-badge';
import { PlayerPage } from './player-page';
import { PlayerSearch } from './player-search';

export default {
  detailPages: { Account: PlayerPage },
  slots: [csvExport('Account', 'exportAccounts', 'players')],
  widgets: { online: { Cell: OnlineBadge } },
  homeItems: [{ permission: 'players.read', component: PlayerSearch }],
} satisfies ConsoleFeature;
