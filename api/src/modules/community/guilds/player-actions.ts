import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Guild } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../messages';
import { lockOwn, lockWith, type Acting } from '../acting';
import { lockGuildOf, lockLedGuild, requireGuildless, requireMember } from './lock-guild';
import { addMember, claimGuildName, disband, dropMembers, expel, makeLeader, writeNotice } from './write-guild';

export async function createGuild(command: Command, characterId: Acting, name: string): Promise<Guild> {
  const { tx, now } = command;
  const own = await lockOwn(command, characterId);
  await requireGuildless(tx, own);
  const id = newId();
  const guild = await tx.guild.create({
    data: { ...(await claimGuildName(tx, id, name)), id, leaderId: own.id, memberCount: 0, createdAt: now },
  });
  return addMember(command, guild, own);
}

export async function removeMember(command: Command, characterId: Acting, memberId: string): Promise<Guild> {
  const guild = await lockLedGuild(command.tx, await lockWith(command, characterId, memberId));
  return expel(command, guild, await requireMember(command.tx, guild, memberId));
}

export async function handOverGuild(command: Command, characterId: Acting, memberId: string): Promise<Guild> {
  const guild = await lockLedGuild(command.tx, await lockWith(command, characterId, memberId));
  return makeLeader(command, guild, await requireMember(command.tx, guild, memberId));
}

export async function setOwnNotice(command: Command, characterId: Acting, notice: string): Promise<Guild> {
  return writeNotice(command, await lockLedGuild(command.tx, await lockOwn(command, characterId)), notice);
}

export async function leaveGuild(command: Command, characterId: Acting): Promise<boolean> {
  const own = await lockOwn(command, characterId);
  const guild = await lockGuildOf(command.tx, own);
  if (guild.memberCount === 1) return disband(command, guild);
  if (guild.leaderId === own.id) throw new Refusal('NOT_ALLOWED', say('leaderCannotLeave'));
  await dropMembers(command.tx, guild, [own.id]);
  return true;
}

export async function disbandOwnGuild(command: Command, characterId: Acting): Promise<boolean> {
  return disband(command, await lockLedGuild(command.tx, await lockOwn(command, characterId)));
}
