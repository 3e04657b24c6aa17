import { Prisma, type ChatMessage, type Tx } from '../../../core/database';
import { Turns } from '../../../core/pace';
import type { Services } from '../../../core/services';
import type { Context } from '../../../graphql/context';
import { Audience } from '../../../features/players/connections';
import { readOwn, type Acting } from '../../community';

declare module '../../../core/events' {
  interface EventMap {
    chatSent: { sequence: number };
  }
}

const MOST_CAUGHT_UP = 200;

/** By character. */
export const chatAudience = Audience.define<ChatMessage>();

export async function subscribe({ context, args }: { context: Context; args: { characterId?: Acting } }) {
  return chatAudience(context.services).join(context, (await readOwn(context, args.characterId)).id);
}

/** One statement tells who may hear each line, so no block or roster is held in memory, where it could go stale. */
function readLines(reader: Tx, which: Prisma.Sql) {
  return reader.sql<(ChatMessage & { blockerIds: string[]; guildMemberIds: string[] })[]>`
    SELECT id, sequence, channel::text, "senderId", "senderName", "recipientId", "recipientName", "readerIds", text, "sentAt",
      ARRAY(SELECT "characterId" FROM "Tie" WHERE "otherId" = line."senderId" AND kind = 'BLOCK') AS "blockerIds",
      ARRAY(SELECT "characterId" FROM "GuildMember"
        WHERE "guildId" = line."groupId" AND "joinedAt" <= line."sentAt") AS "guildMemberIds"
    FROM "ChatMessage" line WHERE ${which} ORDER BY sequence`;
}

/** Passes each new line, from whichever process, to the subscribers of this one. */
export async function deliverChat(services: Services): Promise<void> {
  const { db, events } = services;
  const audience = chatAudience(services);
  const turns = new Turns();
  const waiting: number[] = [];
  let newest = Number((await db.client.chatMessage.aggregate({ _max: { sequence: true } }))._max.sequence ?? 0);

  async function deliver(which: Prisma.Sql): Promise<void> {
    for (const { blockerIds, guildMemberIds, ...line } of await readLines(db.client, which)) {
      const blockers = new Set(blockerIds);
      const addressed = line.channel === 'WORLD' ? audience.keys() : [...guildMemberIds, ...line.readerIds];
      for (const id of addressed) if (!blockers.has(id)) audience.tell(id, line);
      newest = Math.max(newest, Number(line.sequence));
    }
  }

  events.on('chatSent', async ({ sequence }) => {
    if (audience.isEmpty) {
      newest = Math.max(newest, sequence);
      return;
    }
    waiting.push(sequence);
    // Lines that come during a read share the next one.
    await turns.take(async () => {
      if (waiting.length > 0) await deliver(Prisma.sql`sequence = ANY(${waiting.splice(0)}::bigint[])`);
    });
  });
  events.onCatchUp(() =>
    turns.take(() =>
      deliver(
        Prisma.sql`sequence > greatest(${newest}::bigint, (SELECT max(sequence) FROM "ChatMessage") - ${MOST_CAUGHT_UP}::int)`,
      ),
    ),
  );
}
