import type { Prisma, Tx } from '../../../core/database';
import { mapConnection, type Connection } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import type { GuildMembersArgs, GuildMemberView } from './admin-types';

const include = { character: true, guild: true } as const;

export async function listMembers(reader: Tx, args: GuildMembersArgs): Promise<Connection<GuildMemberView>> {
  const page = await pageInDatabase<
    Prisma.GuildMemberGetPayload<{ include: typeof include }>,
    Prisma.GuildMemberWhereInput
  >(args, {
    where: {
      guildId: args.guildId ?? undefined,
      characterId: args.characterId ?? undefined,
      character: args.accountId ? { accountId: args.accountId } : undefined,
    },
    order: { joinedAt: 'time', characterId: 'text' },
    find: (seek) => reader.guildMember.findMany({ ...seek, include }),
    count: (capped) => reader.guildMember.count(capped),
  });
  return mapConnection(page, ({ character: { id, name, accountId, level }, guild, ...member }) => {
    const isLeader = guild.leaderId === id;
    return { ...member, id, name, accountId, level, isLeader, role: isLeader ? 'LEADER' : 'MEMBER' };
  });
}
