import type { Feature } from '../../hooks/feature';
import type { Module } from '../module';
import { CommunitySettings } from './community-settings';
import { communityDemo } from './demo';
import { GuildAdminResolver } from './guilds/admin.resolver';
import { GuildResolver } from './guilds/game.resolver';
import { communityData, communityLinks } from './player-data';
import { ReportDecisionResolver } from './reports/decisions.resolver';
import { ReportingResolver } from './reports/game.resolver';
import { decidedReports, openReports } from './reports/queue';
import { ReportQueueResolver } from './reports/queue.resolver';
import { TieResolver } from './ties/game.resolver';
import { guildLooks } from './guilds/write-guild';

export { ActingArg, lockOwn, lockWith, readOwn, type Acting } from './acting';
export { CharacterProfile } from './profile';
export { requireAddressee } from './ties/ties';

declare module '../../core/permissions' {
  interface ModulePermissions {
    'community.manage': true;
  }
}

const rules: Feature = {
  playerLinks: communityLinks,
  collections: [CommunitySettings],
  adminResolvers: [GuildAdminResolver, ReportQueueResolver, ReportDecisionResolver],
  gameResolvers: [GuildResolver, TieResolver, ReportingResolver],
  playerData: communityData,
  attention: [openReports],
  background: [decidedReports, guildLooks],
};

export const community: Module = {
  name: 'community',
  label: ['Community', '社区'],
  features: [rules],
  permissions: {
    'community.manage': {
      group: 'players',
      label: ['Moderate guilds and decide reports', '管理公会并处理举报'],
      roles: ['support'],
    },
  },
  demo: communityDemo,
};
