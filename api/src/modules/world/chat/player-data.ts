import { DAY } from '../../../core/clock';
import type { PlayerLinks } from '../../../core/command';
import { Prisma, type Tx } from '../../../core/database';
import type { Mentions, PlayerData } from '../../../hooks/feature';
import { RETENTION_DAYS, type ChatSettings } from './chat-settings';

export const chatLinks: PlayerLinks = {
  playersOf: ({ ids }) => Prisma.sql`SELECT "senderAccountId" FROM "ChatMessage" WHERE id = ANY(${ids}::text[])`,
};

/** Evidence stands among the other lines, since the lines that a report holds would tell who filed it. */
async function linesSent(reader: Tx, senderAccountId: string) {
  const where = { senderAccountId };
  const select = { sequence: true, channel: true, senderName: true, text: true, typedText: true, sentAt: true };
  const lines = [
    ...(await reader.chatEvidence.findMany({ where, select })),
    ...(await reader.chatMessage.findMany({ where, select: { ...select, recipientName: true } })),
  ];
  return [...new Map(lines.map(({ sequence, ...line }) => [Number(sequence), line]))]
    .sort(([a], [b]) => a - b)
    .map(([, line]) => line);
}

/** Read under their locks, so that two erasures at once cannot put each other's names back. */
async function removeMentions(tx: Tx, table: Prisma.ModelName, column: string, mentions: Mentions): Promise<void> {
  const [from, text] = [table, column].map((name) => Prisma.raw(`"${name}"`)) as [Prisma.Sql, Prisma.Sql];
  const key = Prisma.raw(table === 'ChatMute' ? '"accountId"' : 'id');
  const rows = await tx.sql<{ id: string; said: string }[]>`
    SELECT ${key} AS id, ${text} AS said FROM ${from} WHERE ${mentions.within(text)} ORDER BY 1 FOR UPDATE`;
  const changed = rows.filter(({ said }) => mentions.remove(said) !== said);
  await tx.exec`
    UPDATE ${from} SET ${text} = scrubbed.said
    FROM unnest(${changed.map(({ id }) => id)}::text[], ${changed.map(({ said }) => mentions.remove(said))}::text[])
      AS scrubbed(key, said) WHERE ${key} = scrubbed.key`;
}

/** From the stored row, since the live release has no such table while the module is off. */
async function publishedRetention(reader: Tx): Promise<number> {
  const row = await reader.releasedRow.findFirst({ where: { collection: 'chatSettings', toVersion: null } });
  return ((row?.data as Partial<ChatSettings> | undefined)?.retentionDays ?? RETENTION_DAYS) * DAY;
}

export const chatData: PlayerData = {
  export: async (reader, accountId) => ({
    chatLinesSent: await linesSent(reader, accountId),
    privateLinesReceived: await reader.sql`
      SELECT "senderName", "recipientName", text, "sentAt" FROM "ChatMessage"
      WHERE "recipientAccountId" = ${accountId} AND "recipientId" = ANY("readerIds") ORDER BY sequence`,
    chatMute: await reader.chatMute.findUnique({ where: { accountId }, omit: { accountId: true } }),
  }),

  async erase({ tx }, accountId, mentions) {
    await tx.chatMessage.deleteMany({
      where: { OR: [{ senderAccountId: accountId }, { recipientAccountId: accountId }] },
    });
    await tx.chatEvidence.deleteMany({ where: { senderAccountId: accountId } });
    await tx.chatMute.deleteMany({ where: { accountId } });
    for (const table of ['ChatMessage', 'ChatEvidence'] as const) {
      for (const column of ['text', 'typedText']) await removeMentions(tx, table, column, mentions);
    }
    await removeMentions(tx, 'ChatMute', 'reason', mentions);
  },

  retention: [
    { name: 'chat lines', table: 'ChatMessage', keptFor: publishedRetention, since: 'sentAt' },
    { name: 'ended mutes', table: 'ChatMute', keptFor: 0, since: 'until' },
  ],
};
