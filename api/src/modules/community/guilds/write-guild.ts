import { Arg } from 'type-graphql';
import type { Chore } from '../../../core/background';
import type { Command } from '../../../core/command';
import type { Character, Guild, Tx } from '../../../core/database';
import { Refusal, taken } from '../../../core/errors';
import { lookAlike, lookOf } from '../../../core/look-alikes';
import { stack } from '../../../graphql/arguments';
import { Constraint, Label, Widget } from '../../../graphql/directives/decorators';
import { lockName } from '../../../features/players/accounts';
import { parseName } from '../../../features/players/characters';
import { LETTERS, send } from '../letters';
import { say } from '../messages';
import { lockGuildsOf } from './lock-guild';
import { BY_SENIORITY } from './read-guilds';

// Players and staff share these steps. Each takes a guild that is locked.

export function NoticeArg() {
  return stack(
    Arg('notice', () => String, { nullable: true, description: 'Null or empty removes it.' }),
    Label('Notice', '公告'),
    Widget('multiline'),
    Constraint({ maxLength: 500 }),
  );
}

const LOOKS_PER_STEP = 200;

/** A guild keeps the look that it has, even if an older one shares it. */
export async function claimGuildName(
  tx: Tx,
  id: string,
  typed: string,
  current?: Guild,
): Promise<Pick<Guild, 'name' | 'nameKey' | 'nameLook'>> {
  const { name, nameKey } = parseName(typed, 'name', current?.name);
  const nameLook = lookOf(name);
  await lockName(tx, 'guild', nameKey);
  await lockName(tx, 'guild look', nameLook);
  const others = await tx.guild.findMany({
    where: { id: { not: id }, OR: [{ nameKey }, { nameLook }, { nameLook: null }] },
  });
  if (others.some((other) => other.nameKey === nameKey)) throw taken('name', say('guildExists', { name }));
  const isNewTwin = (other: Guild) => lookAlike(other.name, name) && !(current && lookAlike(other.name, current.name));
  if (others.some(isNewTwin)) throw taken('name', say('looksLikeAnother'));
  return { name, nameKey, nameLook };
}

/** For guilds from a database that did not store how their names look, which SQL cannot work out. */
export const guildLooks: Chore = {
  name: 'looks of guild names',
  async run({ db: { client } }, stopping) {
    while (!stopping.aborted) {
      const guilds = await client.guild.findMany({ where: { nameLook: null }, take: LOOKS_PER_STEP });
      if (guilds.length === 0) return;
      for (const { id, name } of guilds) {
        await client.guild.updateMany({ where: { id, name }, data: { nameLook: lookOf(name) } });
      }
    }
  },
};

export function writeNotice({ tx, actor }: Command, { id }: Guild, notice: string): Promise<Guild> {
  const noticeAccountId = actor.kind === 'PLAYER' ? actor.id : null;
  return tx.guild.update({ where: { id }, data: { notice: notice.trim(), noticeAccountId } });
}

export async function memberAccounts(tx: Tx, { id }: Guild): Promise<string[]> {
  const members = await tx.character.findMany({ where: { membership: { guildId: id } }, select: { accountId: true } });
  return members.map(({ accountId }) => accountId);
}

export async function addMember({ tx, now }: Command, { id }: Guild, { id: characterId }: Character): Promise<Guild> {
  await tx.guildApplication.deleteMany({ where: { characterId } });
  await tx.guildMember.createMany({ data: { characterId, guildId: id, joinedAt: now } });
  return tx.guild.update({ where: { id }, data: { memberCount: { increment: 1 } } });
}

export async function dropMembers(tx: Tx, { id }: Guild, characterIds: string[]): Promise<Guild> {
  const { count } = await tx.guildMember.deleteMany({ where: { guildId: id, characterId: { in: characterIds } } });
  return tx.guild.update({ where: { id }, data: { memberCount: { decrement: count } } });
}

export async function expel(command: Command, guild: Guild, member: Character): Promise<Guild> {
  if (member.id === guild.leaderId) throw new Refusal('NOT_ALLOWED', say('leaderCannotBeRemoved'));
  await send(command, LETTERS.removed(member, guild));
  return dropMembers(command.tx, guild, [member.id]);
}

export async function makeLeader(command: Command, guild: Guild, member: Character): Promise<Guild> {
  if (member.id === guild.leaderId) throw new Refusal('NOT_ALLOWED', say('alreadyLeader', { name: member.name }));
  await send(command, LETTERS.madeLeader(member, guild));
  return command.tx.guild.update({ where: { id: guild.id }, data: { leaderId: member.id } });
}

export async function disband(command: Command, guild: Guild): Promise<boolean> {
  const others = (await memberAccounts(command.tx, guild)).filter((id) => id !== command.actor.id);
  await send(command, LETTERS.disbanded(others, guild));
  await command.tx.guild.delete({ where: { id: guild.id } });
  return true;
}

/** For characters that are being deleted. A guild that one leads goes to its longest-serving member, or else ends. */
export async function leaveGuilds(command: Command, characterIds: string[]): Promise<void> {
  const { tx } = command;
  for (const guild of await lockGuildsOf(tx, characterIds)) {
    await dropMembers(tx, guild, characterIds);
    if (!characterIds.includes(guild.leaderId)) continue;
    const heir = await tx.guildMember.findFirst({
      where: { guildId: guild.id },
      orderBy: BY_SENIORITY,
      include: { character: true },
    });
    await (heir ? makeLeader(command, guild, heir.character) : disband(command, guild));
  }
  await tx.guildApplication.deleteMany({ where: { characterId: { in: characterIds } } });
}
