import type { Command } from '../../../core/command';
import type { Character, Party, Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from './messages';

declare module '../../../core/events' {
  interface EventMap {
    /** Everyone whose party or invitations changed, those who left too. */
    partyChanged: { characterIds: string[] };
  }
}

/** It holds no names, since a command's result is stored where a mate's erasure would not find them. */
export interface Roster extends Party {
  /** Earliest first. */
  memberIds: string[];
}

export async function rostersOf(reader: Tx, characterIds: string[]): Promise<Roster[]> {
  return reader.sql<Roster[]>`
    SELECT id, "leaderId", ARRAY(SELECT "characterId" FROM "PartyMember" WHERE "partyId" = p.id ORDER BY place) AS "memberIds"
    FROM "Party" p WHERE id IN (SELECT "partyId" FROM "PartyMember" WHERE "characterId" = ANY(${characterIds}::text[]))`;
}

/** The party's id by the character's. A character without one is left out. */
export async function partyIdsOf(reader: Tx, characterIds: string[]): Promise<Map<string, string>> {
  const members = await reader.sql<{ characterId: string; partyId: string }[]>`
    SELECT "characterId", "partyId" FROM "PartyMember" WHERE "characterId" = ANY(${characterIds}::text[])`;
  return new Map(members.map(({ characterId, partyId }) => [characterId, partyId]));
}

/**
 * The characters' accounts are locked, so none of them can join a party meanwhile. A leader may still remove one,
 * which is why the rosters are read after the lock.
 */
export async function lockPartiesOf(tx: Tx, characterIds: string[]): Promise<Roster[]> {
  await tx.exec`
    SELECT FROM "Party" WHERE id IN (SELECT "partyId" FROM "PartyMember" WHERE "characterId" = ANY(${characterIds}::text[]))
    ORDER BY id FOR UPDATE`;
  return rostersOf(tx, characterIds);
}

export function requireLeader(party: Roster | undefined, { id, name }: Character): Roster {
  if (!party) throw new Refusal('NOT_ALLOWED', say('notInParty', { name }));
  if (party.leaderId !== id) throw new Refusal('NOT_ALLOWED', say('onlyPartyLeader'));
  return party;
}

export function announce(command: Command, characterIds: string[]): void {
  if (characterIds.length > 0) command.emit('partyChanged', { characterIds });
}

export async function addMember(command: Command, party: Roster, { id: characterId }: Character): Promise<Roster> {
  await command.tx.exec`
    INSERT INTO "PartyMember" ("characterId", "partyId", place, "joinedAt")
    SELECT ${characterId}::text, ${party.id}::text, coalesce(max(place), 0) + 1, ${command.now}::timestamptz
    FROM "PartyMember" WHERE "partyId" = ${party.id}`;
  const memberIds = [...party.memberIds, characterId];
  announce(command, memberIds);
  return { ...party, memberIds };
}

/** An invitation is accepted by naming its sender, so it ends when they leave. */
async function withdrawInvitations(command: Command, inviterIds: string[]): Promise<void> {
  const withdrawn = await command.tx.sql<{ inviteeId: string; expiresAt: Date }[]>`
    DELETE FROM "PartyInvitation" WHERE "inviterId" = ANY(${inviterIds}::text[]) RETURNING "inviteeId", "expiresAt"`;
  announce(
    command,
    withdrawn.flatMap(({ inviteeId, expiresAt }) => (expiresAt > command.now ? inviteeId : [])),
  );
}

/** A leader who goes hands over to the earliest member. The party ends with its last one. */
export async function dropMembers(command: Command, party: Roster, characterIds: string[]): Promise<Roster> {
  const { tx } = command;
  const { id } = party;
  const leaving = party.memberIds.filter((memberId) => characterIds.includes(memberId));
  const memberIds = party.memberIds.filter((memberId) => !leaving.includes(memberId));
  const leaderId = (leaving.includes(party.leaderId) ? memberIds[0] : undefined) ?? party.leaderId;
  await withdrawInvitations(command, leaving);
  await tx.partyMember.deleteMany({ where: { characterId: { in: leaving } } });
  if (memberIds.length === 0) await tx.party.deleteMany({ where: { id } });
  else await tx.party.updateMany({ where: { id }, data: { leaderId } });
  announce(command, party.memberIds);
  return { id, leaderId, memberIds };
}
