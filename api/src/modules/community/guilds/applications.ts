import type { Command } from '../../../core/command';
import type { Guild } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { LETTERS, send } from '../letters';
import { requireBelow } from '../limits';
import { say } from '../messages';
import { lockOwn, lockWith, type Acting } from '../acting';
import { hasTie } from '../ties/ties';
import { lockGuild, lockLedGuild, requireGuildless } from './lock-guild';
import { addMember } from './write-guild';

function requireVacancy(command: Command, guild: Guild): void {
  requireBelow(command, 'maxGuildMembers', guild.memberCount, say('guildFull', { name: guild.name }));
}

export async function applyToGuild(command: Command, characterId: Acting, guildId: string): Promise<boolean> {
  const { tx, now } = command;
  const own = await lockOwn(command, characterId);
  await requireGuildless(tx, own);
  const guild = await lockGuild(tx, guildId);
  const pending = await tx.guildApplication.findMany({ where: { characterId: own.id } });
  if (pending.some((application) => application.guildId === guildId)) return false;

  requireVacancy(command, guild);
  requireBelow(command, 'maxGuildApplications', pending.length, say('tooManyOwnApplications'));
  const applicants = await tx.guildApplication.count({ where: { guildId } });
  requireBelow(command, 'maxGuildApplicants', applicants, say('tooManyApplications', { name: guild.name }));
  await tx.guildApplication.createMany({ data: { guildId, characterId: own.id, createdAt: now } });

  // Refusing the application would reveal the block, so the leader is only spared the mail.
  const leader = await tx.character.findUniqueOrThrow({ where: { id: guild.leaderId } });
  if (!(await hasTie(tx, leader, 'BLOCK', own))) await send(command, LETTERS.applied(leader, own, guild));
  return true;
}

export async function withdrawApplication(command: Command, characterId: Acting, guildId: string): Promise<boolean> {
  const own = await lockOwn(command, characterId);
  return (await command.tx.guildApplication.deleteMany({ where: { guildId, characterId: own.id } })).count > 0;
}

/** Joining a guild ends a character's other applications, so one that is found here is from someone without a guild. */
export async function reviewApplication(
  command: Command,
  characterId: Acting,
  applicantId: string,
  accept: boolean,
): Promise<Guild> {
  const { tx } = command;
  const guild = await lockLedGuild(tx, await lockWith(command, characterId, applicantId));
  const where = { guildId: guild.id, characterId: applicantId };
  const application = await tx.guildApplication.findFirst({ where, include: { character: true } });
  if (!application) throw new Refusal('NOT_FOUND', say('noSuchApplication'));

  if (!accept) {
    await tx.guildApplication.deleteMany({ where });
    await send(command, LETTERS.declined(application.character, guild));
    return guild;
  }
  requireVacancy(command, guild);
  await send(command, LETTERS.accepted(application.character, guild));
  return addMember(command, guild, application.character);
}
