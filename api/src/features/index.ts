import { accounts } from './accounts';
import { adventure } from './adventure';
import { announcements } from './announcements';
import { apiKeys } from './api-keys';
import { attention } from './attention';
import { audit } from './audit';
import { backups } from './backups';
import { bag } from './bag';
import { calendar } from './calendar';
import { characters } from './characters';
import { community } from './community';
import { connections } from './connections';
import { delivery } from './delivery';
import { demo } from './demo';
import { directory } from './directory';
import { doctor } from './doctor';
import { email } from './email';
import { equipment } from './equipment';
import { exampleGame } from './example-game';
import type { Feature } from './feature';
import { grid } from './grid';
import { goals } from './goals';
import { growth } from './growth';
import { invitations } from './invitations';
import { jobs } from './jobs';
import { kills } from './kills';
import { leaderboards } from './leaderboards';
import { mail } from './mail';
import { maintenance } from './maintenance';
import { mall } from './mall';
import { myAccount } from './my-account';
import { levelFunnel, overview } from './overview';
import { pictures } from './pictures';
import { policy } from './policy';
import { preview } from './preview';
import { privacy } from './privacy';
import { puzzle } from './puzzle';
import { releases } from './releases';
import { repair } from './repair';
import { rewards } from './rewards';
import { roles } from './roles';
import { rpg } from './rpg';
import { settings } from './settings';
import { setup } from './setup';
import { sheets } from './sheets';
import { snapshot } from './snapshot';
import { staff } from './staff';
import { support } from './support';
import { transfer } from './transfer';
import { wallet } from './wallet';
import { world } from './world';
import { webhooks } from './webhooks';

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
