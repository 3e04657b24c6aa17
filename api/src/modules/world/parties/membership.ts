import type { Command } from '../../../core/command';
import { notFound, Refusal } from '../../../core/errors';
import { lockOwn, type Acting } from '../../community';
import { say } from './messages';
import { announce, dropMembers, lockPartiesOf, requireLeader, type Roster } from './roster';

async function lockLedParty(command: Command, characterId: Acting): Promise<Roster> {
  const own = await lockOwn(command, characterId);
  return requireLeader((await lockPartiesOf(command.tx, [own.id]))[0], own);
}

function requireMate({ leaderId, memberIds }: Roster, otherId: string): void {
  if (otherId === leaderId) throw new Refusal('NOT_ALLOWED', say('chooseAnotherMember'));
  if (!memberIds.includes(otherId)) throw notFound(say('partyMember'), otherId);
}

/** Whether any of them was in one. Their accounts are locked. */
export async function leaveParties(command: Command, characterIds: string[]): Promise<boolean> {
  const parties = await lockPartiesOf(command.tx, characterIds);
  for (const party of parties) await dropMembers(command, party, characterIds);
  return parties.length > 0;
}

export async function leaveParty(command: Command, characterId: Acting): Promise<boolean> {
  return leaveParties(command, [(await lockOwn(command, characterId)).id]);
}

export async function removeMember(command: Command, characterId: Acting, otherId: string): Promise<Roster> {
  const party = await lockLedParty(command, characterId);
  requireMate(party, otherId);
  return dropMembers(command, party, [otherId]);
}

export async function handOver(command: Command, characterId: Acting, otherId: string): Promise<Roster> {
  const party = await lockLedParty(command, characterId);
  requireMate(party, otherId);
  await command.tx.party.updateMany({ where: { id: party.id }, data: { leaderId: otherId } });
  announce(command, party.memberIds);
  return { ...party, leaderId: otherId };
}

export async function disband(command: Command, characterId: Acting): Promise<boolean> {
  const party = await lockLedParty(command, characterId);
  await dropMembers(command, party, party.memberIds);
  return true;
}
