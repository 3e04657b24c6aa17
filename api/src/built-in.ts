import { payments } from './features/commerce/payments';
import { bag } from './features/economy/bag';
import { mall } from './features/economy/mall';
import { rewards } from './features/economy/rewards';
import { snapshot } from './features/economy/snapshot';
import { transactions } from './features/economy/transactions';
import { energy, wallet } from './features/economy/wallet';
import { chests } from './features/engagement/chests';
import { giftCodes } from './features/engagement/gift-codes';
import { rewardCalendars } from './features/engagement/reward-calendars';
import { scoreBoards } from './features/engagement/score-boards';
import { experiments } from './features/live-ops/experiments';
import { overview, revenue } from './features/live-ops/overview';
import { preview } from './features/live-ops/preview';
import { repair } from './features/live-ops/repair';
import { announcements } from './features/messages/announcements';
import { email } from './features/messages/email';
import { mail } from './features/messages/mail';
import { maintenance } from './features/messages/maintenance';
import { attention } from './features/operations/attention';
import { backups } from './features/operations/backups';
import { calendar } from './features/operations/calendar';
import { doctor } from './features/operations/doctor';
import { jobs } from './features/operations/jobs';
import { requests } from './features/operations/requests';
import { webhooks } from './features/operations/webhooks';
import { accounts } from './features/players/accounts';
import { characters } from './features/players/characters';
import { connections } from './features/players/connections';
import { directory } from './features/players/directory';
import { identities } from './features/players/identities';
import { ownErasure, privacy } from './features/players/privacy';
import { records } from './features/players/records';
import { playerTags, segments } from './features/players/segments';
import { state } from './features/players/state';
import { support } from './features/players/support';
import { audiences } from './features/publishing/audiences';
import { campaigns } from './features/publishing/campaigns';
import { declarations } from './features/publishing/declarations';
import { delivery } from './features/publishing/delivery';
import { grid } from './features/publishing/grid';
import { languages } from './features/publishing/languages';
import { oldFields } from './features/publishing/old-fields';
import { pictures } from './features/publishing/pictures';
import { promotion } from './features/publishing/promotion';
import { provenance } from './features/publishing/provenance';
import { releases } from './features/publishing/releases';
import { transfer } from './features/publishing/transfer';
import { settings } from './features/shared/settings';
import { apiKeys } from './features/team/api-keys';
import { audit } from './features/team/audit';
import { invitations } from './features/team/invitations';
import { myAccount } from './features/team/my-account';
import { policy } from './features/team/policy';
import { roles } from './features/team/roles';
import { staff } from './features/team/staff';
import type { Feature } from './hooks/feature';
import { adventure } from './modules/adventure';
import { community } from './modules/community';
import type { Module } from './modules/module';
import { puzzle } from './modules/puzzle';
import { rpg } from './modules/rpg';
import { world } from './modules/world';
import { demo } from './onboarding/demo';
import { exampleGame } from './onboarding/example-game';
import { sample } from './onboarding/sample';
import { setup } from './onboarding/setup';
import { takenNames } from './onboarding/taken-names';
import { studioOperations } from './rules';

export const builtInModules: Module[] = [puzzle, adventure, rpg, community, world];

/** The console's menu lists collections in this order, after those of the modules. */
export const builtInFeatures: Feature[] = [
  ...[bag, mall, payments, wallet, energy, rewards, transactions, settings],
  ...[giftCodes, chests, rewardCalendars, scoreBoards],
  ...[releases, provenance, preview, calendar, transfer, grid, pictures, delivery, declarations, oldFields],
  ...[languages, promotion, audiences, segments, playerTags, campaigns, experiments],
  ...[accounts, connections, characters, records, state, directory, support, privacy, snapshot],
  ...[identities, ownErasure],
  ...[announcements, mail, repair, maintenance, email],
  ...[doctor, attention, overview, revenue, requests],
  ...[staff, invitations, roles, apiKeys, myAccount, webhooks, jobs, audit, policy, backups],
  ...[setup, sample, demo, exampleGame, takenNames, studioOperations],
];
