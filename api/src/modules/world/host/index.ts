import { SECOND } from '../../../core/clock';
import type { Feature } from '../../../hooks/feature';
import { matchmaking, roomSockets } from '../entering/doors';
import { TicketResolver } from '../entering/game.resolver';
import { expiredTickets } from '../entering/tickets';
import { expiredDrops } from '../kills/drops';
import { earningsLeftBehind } from '../kills/earnings';
import { LiveWorldResolver } from '../live/admin.resolver';
import { MonsterInWorld, SkillInWorld, StatusInWorld } from '../settings/combat-fields';
import { monstersFitTheirRooms, roomsAreShared } from '../settings/rulebook';
import { WorldSettings } from '../settings/world-settings';
import { consumeInWorld } from './consumables';
import { endLeases } from './leases';
import { WorldHost } from './world-host';

/** The maps as they are played. */
export const rooms: Feature = {
  collections: [WorldSettings, SkillInWorld, StatusInWorld, MonsterInWorld],
  publishChecks: [monstersFitTheirRooms, ...roomsAreShared],
  gameResolvers: [TicketResolver],
  adminResolvers: [LiveWorldResolver],
  routes: [matchmaking],
  sockets: [roomSockets],
  on: { itemUsed: consumeInWorld },
  background: [
    earningsLeftBehind,
    expiredTickets,
    expiredDrops,
    { name: 'players on maps', every: 30 * SECOND, run: async ({ world }) => world?.keepPlayersOnline() },
  ],
  playerData: {
    async export(reader, accountId) {
      const where = { character: { accountId } };
      return {
        worldCharacters: await reader.worldPlayer.findMany({ where, omit: { seatId: true, leaseId: true } }),
        worldDrops: await reader.worldDrop.findMany({ where }),
        worldEarnings: await reader.worldEarning.findMany({ where, omit: { leaseId: true, killerId: true } }),
      };
    },
  },
  async start(services) {
    // No other server can have the embedded database open.
    if (services.db.kind === 'embedded') await endLeases(services.db.client);
    services.world = new WorldHost(services);
  },
  stop: async ({ world }) => world?.stop(),
};
