import type { Retention } from '../../../core/background';
import { addTime, SECOND } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Character, Prisma, Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { lockOwn, lockWith, requireAddressee, type Acting } from '../../community';
import { say } from './messages';
import { PartySettings } from './party-settings';
import { addMember, announce, dropMembers, lockPartiesOf, requireLeader, rostersOf, type Roster } from './roster';

const MOST_LISTED = 20;

/** A block in either direction hides an invitation, also one that came before it. */
function openTo(inviteeId: string, now: Date): Prisma.PartyInvitationWhereInput {
  const inviter = {
    ties: { none: { kind: 'BLOCK', otherId: inviteeId } },
    incomingTies: { none: { kind: 'BLOCK', characterId: inviteeId } },
  } as const;
  return { inviteeId, expiresAt: { gt: now }, inviter };
}

export async function listInvitations(reader: Tx, inviteeId: string, now: Date) {
  const invitations = await reader.partyInvitation.findMany({
    where: openTo(inviteeId, now),
    orderBy: [{ expiresAt: 'desc' }, { inviterId: 'asc' }],
    take: MOST_LISTED,
    include: { inviter: true },
  });
  return invitations.map(({ inviter, expiresAt }) => ({ from: inviter, expiresAt }));
}

/** Being alone in a party, as after an invitation that nobody accepted, keeps nobody from joining another. */
function requireFree(party: Roster | undefined, { name }: Character): void {
  if (party && party.memberIds.length > 1) throw new Refusal('NOT_ALLOWED', say('alreadyInParty', { name }));
}

function requireRoom({ release }: Command, party: Roster): void {
  const limit = release.settings(PartySettings).maxMembers;
  if (party.memberIds.length >= limit)
    throw new Refusal('NOT_ALLOWED', say('partyFull', { limit }), { reason: 'maxMembers', limit });
}

async function foundParty(command: Command, leader: Character): Promise<Roster> {
  const party = { id: newId(), leaderId: leader.id };
  await command.tx.party.createMany({ data: party });
  return addMember(command, { ...party, memberIds: [] }, leader);
}

export async function inviteToParty(command: Command, characterId: Acting, otherId: string): Promise<Roster> {
  const { tx, now, release } = command;
  const own = await lockWith(command, characterId, otherId);
  const { other, hasBlocked } = await requireAddressee(tx, own, otherId);
  const [existing] = await lockPartiesOf(tx, [own.id]);
  const party = requireLeader(existing ?? (await foundParty(command, own)), own);
  requireFree((await rostersOf(tx, [other.id]))[0], other);
  requireRoom(command, party);

  const { maxInvitations: limit, invitationSeconds } = release.settings(PartySettings);
  const key = { partyId: party.id, inviteeId: other.id };
  const others = { partyId: party.id, inviteeId: { not: other.id }, expiresAt: { gt: now } };
  if ((await tx.partyInvitation.count({ where: others })) >= limit)
    throw new Refusal('NOT_ALLOWED', say('tooManyInvitations', { limit }), { reason: 'maxInvitations', limit });
  const terms = { inviterId: own.id, expiresAt: addTime(now, invitationSeconds * SECOND) };
  await tx.partyInvitation.upsert({ where: { partyId_inviteeId: key }, create: { ...key, ...terms }, update: terms });
  if (!hasBlocked) announce(command, [other.id]);
  return party;
}

export async function acceptInvitation(command: Command, characterId: Acting, inviterId: string): Promise<Roster> {
  const { tx, now } = command;
  const own = await lockWith(command, characterId, inviterId);
  const parties = await lockPartiesOf(tx, [own.id, inviterId]);
  const [present, party] = [own.id, inviterId].map((id) => parties.find(({ memberIds }) => memberIds.includes(id)));
  requireFree(present, own);
  const isInvited = await tx.partyInvitation.count({ where: { ...openTo(own.id, now), inviterId } });
  if (!party || !isInvited) throw new Refusal('NOT_FOUND', say('noSuchInvitation'));
  requireRoom(command, party);

  if (present) await dropMembers(command, present, [own.id]);
  await tx.partyInvitation.deleteMany({ where: { inviteeId: own.id } });
  return addMember(command, party, own);
}

export async function declineInvitation(command: Command, characterId: Acting, inviterId: string): Promise<boolean> {
  const own = await lockOwn(command, characterId);
  const { count } = await command.tx.partyInvitation.deleteMany({
    where: { ...openTo(own.id, command.now), inviterId },
  });
  if (count > 0) announce(command, [own.id]);
  return count > 0;
}

export const expiredInvitations: Retention = {
  name: 'party invitations',
  table: 'PartyInvitation',
  keptFor: 0,
  since: 'expiresAt',
};
