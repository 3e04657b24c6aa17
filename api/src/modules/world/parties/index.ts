import type { Feature, PlayerData } from '../../../hooks/feature';
import { PartyResolver } from './game.resolver';
import { expiredInvitations } from './invitations';
import { leaveParties } from './membership';
import { PartySettings } from './party-settings';
import { tellOfPartyChanges } from './status';

export { partyIdsOf, rostersOf } from './roster';

const playerData: PlayerData = {
  /** Invitations that the player received are left out, since they may be from someone whom they blocked. */
  export: async (reader, accountId) => ({
    partyMemberships: await reader.partyMember.findMany({
      where: { character: { accountId } },
      select: { characterId: true, partyId: true, joinedAt: true },
    }),
    partyInvitationsSent: await reader.partyInvitation.findMany({ where: { inviter: { accountId } } }),
  }),

  async retireCharacters(command, characters) {
    const ids = characters.map(({ id }) => id);
    await leaveParties(command, ids);
    await command.tx.partyInvitation.deleteMany({ where: { inviteeId: { in: ids } } });
  },
};

export const parties: Feature = {
  collections: [PartySettings],
  gameResolvers: [PartyResolver],
  playerData,
  background: [expiredInvitations],
  start: tellOfPartyChanges,
};
