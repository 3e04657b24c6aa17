import type { Character, Guild, GuildApplication, Prisma, Tx } from '../../../core/database';
import { escapeLike, fold } from '../../../core/text';
import type { PageArgs, SearchArgs } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import type { OwnGuild } from './game-types';

export const BY_SENIORITY: Prisma.GuildMemberOrderByWithRelationInput[] = [{ joinedAt: 'asc' }, { characterId: 'asc' }];

export function listGuilds(reader: Tx, args: SearchArgs, where: Prisma.GuildWhereInput = {}) {
  const text = args.search?.trim();
  return pageInDatabase<Guild, Prisma.GuildWhereInput>(args, {
    where: { ...where, ...(text && { OR: [{ nameKey: { contains: escapeLike(fold(text)) } }, { id: text }] }) },
    order: { memberCount: 'int', id: 'text' },
    descending: true,
    find: (seek) => reader.guild.findMany(seek),
    count: (capped) => reader.guild.count(capped),
  });
}

export async function findOwnGuild(reader: Tx, { id }: Character): Promise<OwnGuild | null> {
  const guild = await reader.guild.findFirst({ where: { members: { some: { characterId: id } } } });
  if (!guild) return null;
  const roster = { where: { guildId: guild.id }, orderBy: BY_SENIORITY, include: { character: true } } as const;
  return { ...guild, members: () => reader.guildMember.findMany(roster) };
}

export async function listApplications(reader: Tx, { id }: Character, page: PageArgs) {
  const led = await reader.guild.findUnique({ where: { leaderId: id } });
  return pageInDatabase<GuildApplication, Prisma.GuildApplicationWhereInput>(page, {
    where: led ? { guildId: led.id } : { characterId: id },
    order: { createdAt: 'time', guildId: 'text', characterId: 'text' },
    find: (seek) => reader.guildApplication.findMany({ ...seek, include: { guild: true, character: true } }),
    count: (capped) => reader.guildApplication.count(capped),
  });
}
