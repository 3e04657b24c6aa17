import type { Character, ChatChannel, ChatMessage, Prisma, Tx } from '../../../core/database';
import type { PageArgs } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { readOwn } from '../../community';
import { partyIdsOf } from '../parties';
import { ChatSettings } from './chat-settings';
import { refuseStrayOther, type Address } from './send-chat';

export type Lines = Prisma.ChatMessageWhereInput;

const NONE: Lines = { id: { in: [] } };

/** The lines of a channel that are the character's to read now, blocks aside. */
export async function linesOpenTo(reader: Tx, { id, accountId }: Character, channel: ChatChannel): Promise<Lines> {
  switch (channel) {
    case 'WORLD':
      return { channel };
    case 'GUILD': {
      const member = await reader.guildMember.findUnique({ where: { characterId: id } });
      return member ? { channel, groupId: member.guildId, sentAt: { gte: member.joinedAt } } : NONE;
    }
    case 'PARTY': {
      const groupId = (await partyIdsOf(reader, [id])).get(id);
      return groupId ? { channel, groupId, readerIds: { has: id } } : NONE;
    }
    case 'PRIVATE':
      return {
        channel,
        readerIds: { has: id },
        OR: [{ senderAccountId: accountId }, { recipientAccountId: accountId }],
      };
  }
}

export function pageOfLines(reader: Tx, where: Lines, page: PageArgs) {
  return pageInDatabase<ChatMessage, Lines>(page, {
    where,
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.chatMessage.findMany(seek),
    count: (capped) => reader.chatMessage.count(capped),
  });
}

export async function readHistory(context: Context, args: Address & PageArgs) {
  const reader = context.services.db.client;
  const { characterId, channel, otherId } = args;
  refuseStrayOther(args);
  const own = await readOwn(context, characterId);
  const blocks = await reader.tie.findMany({
    where: { characterId: own.id, kind: 'BLOCK' },
    select: { otherId: true },
  });
  const conditions: Lines[] = [
    await linesOpenTo(reader, own, channel),
    { senderId: { notIn: blocks.map((block) => block.otherId) } },
    otherId ? { OR: [{ senderId: otherId }, { recipientId: otherId }] } : {},
  ];
  const oldest = await reader.chatMessage.findFirst({
    where: { AND: conditions },
    orderBy: { sequence: 'desc' },
    skip: context.release.settings(ChatSettings).historyLines - 1,
    select: { sequence: true },
  });
  return pageOfLines(reader, { AND: conditions, sequence: { gte: oldest?.sequence } }, args);
}
