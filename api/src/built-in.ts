import { accounts } from './features/players/accounts';
import { adventure } from './modules/adventure';
import { announcements } from './features/messages/announcements';
import { apiKeys } from './features/team/api-keys';
import { attention } from './features/operations/attention';
import { audit } from './features/team/audit';
import { backups } from './features/operations/backups';
import { bag } from './features/economy/bag';
import { calendar } from './features/operations/calendar';
import { characters } from './features/players/characters';
import { community } from './modules/community';
import { connections } from './features/players/connections';
import { delivery } from './features/publishing/delivery';
import { demo } from './onboarding/demo';
import { directory } from './features/players/directory';
import { doctor } from './features/operations/doctor';
import { email } from './features/messages/email';
import { equipment } from './modules/rpg/equipment';
import { exampleGame } from './onboarding/example-game';
import type { Feature } from './hooks/feature';
import { grid } from './features/publishing/grid';
import { goals } from './modules/rpg/goals';
import { growth } from './modules/rpg/growth';
import { invitations } from './features/team/invitations';
import { jobs } from './features/operations/jobs';
import { kills } from './modules/rpg/kills';
import { leaderboards } from './modules/rpg/leaderboards';
import { mail } from './features/messages/mail';
import { maintenance } from './features/messages/maintenance';
import { mall } from './features/economy/mall';
import { myAccount } from './features/team/my-account';
import { levelFunnel, overview } from './features/live-ops/overview';
import { pictures } from './features/publishing/pictures';
import { policy } from './features/team/policy';
import { preview } from './features/live-ops/preview';
import { privacy } from './features/players/privacy';
import { puzzle } from './modules/puzzle';
import { releases } from './features/publishing/releases';
import { repair } from './features/live-ops/repair';
import { rewards } from './features/economy/rewards';
import { roles } from './features/team/roles';
import { rpg } from './modules/rpg/rules';
import { settings } from './features/shared/settings';
import { setup } from './onboarding/setup';
import { sheets } from './modules/rpg/character-sheets';
import { snapshot } from './features/economy/snapshot';
import { staff } from './features/team/staff';
import { support } from './features/players/support';
import { transfer } from './features/publishing/transfer';
import { wallet } from './features/economy/wallet';
import { world } from './modules/rpg/maps';
import { webhooks } from './features/operations/webhooks';

export type { Feature };

/** The console's menu lists collections in this order. */
export const builtInFeatures: Feature[] = [
  puzzle,
  adventure,
  rpg,
  growth,
  equipment,
  world,
  goals,
  sheets,
  kills,
  bag,
  mall,
  wallet,
  rewards,
  settings,
  releases,
  preview,
  calendar,
  transfer,
  grid,
  pictures,
  delivery,
  exampleGame,
  accounts,
  connections,
  characters,
  directory,
  leaderboards,
  support,
  privacy,
  community,
  announcements,
  mail,
  repair,
  maintenance,
  email,
  snapshot,
  doctor,
  attention,
  overview,
  levelFunnel,
  demo,
  staff,
  invitations,
  roles,
  apiKeys,
  myAccount,
  webhooks,
  jobs,
  audit,
  policy,
  backups,
  setup,
];
