import type { Feature } from '../../hooks/feature';
import { CommunitySettings } from './community-settings';
import { GuildAdminResolver } from './guilds/admin.resolver';
import { GuildResolver } from './guilds/game.resolver';
import { communityData } from './player-data';
import { ReportDecisionResolver } from './reports/decisions.resolver';
import { ReportingResolver } from './reports/game.resolver';
import { openPosition, openReports, pruneReports } from './reports/queue';
import { ReportQueueResolver } from './reports/queue.resolver';
import { TieResolver } from './ties/game.resolver';

export { openPosition };

export const community: Feature = {
  module: 'community',
  collections: [CommunitySettings],
  adminResolvers: [GuildAdminResolver, ReportQueueResolver, ReportDecisionResolver],
  gameResolvers: [GuildResolver, TieResolver, ReportingResolver],
  playerData: communityData,
  attention: [openReports],
  start: (services) => services.housekeeping.add('decided reports', () => pruneReports(services)),
};
