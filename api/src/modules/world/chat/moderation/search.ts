import type { Actor } from '../../../../core/actor';
import { addTime, MINUTE } from '../../../../core/clock';
import { maskPersonalText } from '../../../../core/command';
import type { ChatMessage, Tx } from '../../../../core/database';
import { Refusal } from '../../../../core/errors';
import { mapConnection } from '../../../../graphql/connection';
import type { Context } from '../../../../graphql/context';
import { containing, withinTimes } from '../../../../graphql/page-in-database';
import { ChatSettings } from '../chat-settings';
import { pageOfLines, type Lines } from '../history';
import { say } from '../messages';
import type { ChatLinesArgs } from './types';

const AROUND = 5 * MINUTE;

/** Staff read what was typed. Players may type email and IP addresses. */
export function wordsFor(actor: Actor, { text, typedText }: Pick<ChatMessage, 'text' | 'typedText'>) {
  const typed = typedText ?? text;
  return {
    text: actor.permissions.has('personal.read') ? typed : maskPersonalText(typed),
    filtered: typedText !== null,
  };
}

export function conversationOf({ channel, groupId, senderId, senderAccountId, ...line }: ChatMessage): Lines {
  const { recipientId, recipientAccountId } = line;
  if (!recipientId || !recipientAccountId) return { channel, groupId };
  return {
    OR: [
      { senderAccountId, senderId, recipientId },
      { senderAccountId: recipientAccountId, senderId: recipientId, recipientId: senderId },
    ],
  };
}

async function around(reader: Tx, id: string): Promise<Lines> {
  const line = await reader.chatMessage.findUnique({ where: { id } });
  if (!line) return { id };
  return { ...conversationOf(line), sentAt: { gte: addTime(line.sentAt, -AROUND), lte: addTime(line.sentAt, AROUND) } };
}

function matching(actor: Actor, search: string | null | undefined): Lines[] {
  const part = containing(search);
  if (!part) return [];
  // A search of the text would confirm an address that the viewer may not see.
  const hasPersonalText = actor.permissions.has('personal.read') ? undefined : false;
  return [{ OR: [{ senderName: part }, { text: part, hasPersonalText }, { typedText: part, hasPersonalText }] }];
}

/** Gives what turns each of these lines into what staff see. */
async function viewerOf({ services: { db, clock }, actor }: Context, lines: ChatMessage[]) {
  const mutes = await db.client.chatMute.findMany({
    where: { accountId: { in: lines.map((line) => line.senderAccountId) }, until: { gt: clock.now() } },
  });
  return (line: ChatMessage) => ({
    ...line,
    ...wordsFor(actor, line),
    guildId: line.channel === 'GUILD' ? line.groupId : null,
    senderMutedUntil: mutes.find(({ accountId }) => accountId === line.senderAccountId)?.until,
  });
}

/**
 * No index finds a part of a text, so only the newest lines in `scope` are read. Where older ones remain, the list
 * ends with a refusal that says so, lest it pass for complete.
 */
async function scan({ services, release }: Context, scope: Lines, sought: Lines[], args: ChatLinesArgs) {
  const reader = services.db.client;
  const limit = release.settings(ChatSettings).searchedLines;
  const unread = await reader.chatMessage.findFirst({
    where: scope,
    skip: limit,
    orderBy: { sequence: 'desc' },
    select: { sequence: true, sentAt: true },
  });
  const page = await pageOfLines(reader, { AND: [scope, ...sought], sequence: { gt: unread?.sequence } }, args);
  if (!unread) return page;
  if (page.nodes.length > 0) {
    page.pageInfo.hasNextPage = true;
    return { ...page, totalCountCapped: true };
  }
  const time = unread.sentAt.toISOString().slice(0, 16).replace('T', ' ');
  const message = say('searchEnds', { limit: limit.toLocaleString('en'), time });
  throw new Refusal('NOT_ALLOWED', message, { reason: 'searchedLines', limit });
}

export async function searchChat(context: Context, args: ChatLinesArgs) {
  const reader = context.services.db.client;
  const { channel, senderAccountId, guildId, filtered, sentAt, aroundId } = args.filter ?? {};
  const scope: Lines = {
    ...{ channel: channel ?? undefined, senderAccountId: senderAccountId ?? undefined },
    ...{ groupId: guildId ?? undefined, sentAt: withinTimes(sentAt) },
    AND: aroundId ? await around(reader, aroundId) : undefined,
  };
  const sought = matching(context.actor, args.search);
  if (typeof filtered === 'boolean') sought.push({ typedText: filtered ? { not: null } : null });
  const page = await (sought.length > 0 ? scan(context, scope, sought, args) : pageOfLines(reader, scope, args));
  return mapConnection(page, await viewerOf(context, page.nodes));
}

export async function findLine(context: Context, id: string) {
  const line = await context.services.db.client.chatMessage.findUnique({ where: { id } });
  return line && (await viewerOf(context, [line]))(line);
}
