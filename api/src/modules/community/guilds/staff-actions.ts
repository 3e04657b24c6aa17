import type { Command } from '../../../core/command';
import type { Guild } from '../../../core/database';
import { lockLivingCharacter } from '../../../features/players/characters';
import { LETTERS, send } from '../letters';
import { lockGuild, lockGuildOf } from './lock-guild';
import { claimGuildName, disband, expel, makeLeader, memberAccounts, writeNotice } from './write-guild';

export async function renameGuild(command: Command, id: string, name: string): Promise<Guild> {
  const { tx } = command;
  const guild = await lockGuild(tx, id);
  const data = await claimGuildName(tx, id, name, guild);
  if (data.name !== guild.name)
    await send(command, LETTERS.guildRenamed(await memberAccounts(tx, guild), guild, data.name));
  command.describe({ before: { name: guild.name }, after: { name: data.name } });
  return tx.guild.update({ where: { id }, data });
}

export async function editNotice(command: Command, id: string, notice: string): Promise<Guild> {
  const guild = await lockGuild(command.tx, id);
  // Naming the old notice's author lets their erasure find this copy of it.
  command.describe({
    accountId: guild.noticeAccountId ?? undefined,
    accountIds: await memberAccounts(command.tx, guild),
    before: { notice: guild.notice },
    after: { notice: notice.trim() },
  });
  return writeNotice(command, guild, notice);
}

export async function disbandGuild(command: Command, id: string): Promise<boolean> {
  const guild = await lockGuild(command.tx, id);
  const members = await command.tx.guildMember.findMany({ where: { guildId: id } });
  const memberIds = members.map(({ characterId }) => characterId);
  command.describe({
    accountIds: await memberAccounts(command.tx, guild),
    before: { name: guild.name, leaderId: guild.leaderId, memberIds },
  });
  return disband(command, guild);
}

export async function appointLeader(command: Command, characterId: string): Promise<Guild> {
  const member = await lockLivingCharacter(command, characterId);
  const guild = await lockGuildOf(command.tx, member);
  command.describe({
    targetType: 'Guild',
    targetId: guild.id,
    before: { leaderId: guild.leaderId },
    after: { leaderId: member.id },
  });
  return makeLeader(command, guild, member);
}

export async function removeFromGuild(command: Command, characterId: string): Promise<Guild> {
  const member = await lockLivingCharacter(command, characterId);
  const guild = await lockGuildOf(command.tx, member);
  command.describe({ before: { guild: guild.name }, after: { guild: null } });
  return expel(command, guild, member);
}
