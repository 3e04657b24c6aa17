import type { Actor } from '../../../../core/actor';
import type { Command, TriggerMap } from '../../../../core/command';
import { newId } from '../../../../core/crypto';
import type { ChatEvidence, ChatMessage, Prisma, Report, Tx } from '../../../../core/database';
import { mapConnection, type PageArgs } from '../../../../graphql/connection';
import { pageInDatabase } from '../../../../graphql/page-in-database';
import { ChatSettings } from '../chat-settings';
import { linesOpenTo, type Lines } from '../history';
import { conversationOf, wordsFor } from './search';

export function evidenceOf(report: Pick<Report, 'id' | 'targetId'>, line: ChatMessage): ChatEvidence {
  const { sequence, channel, senderAccountId, senderName, text, typedText, sentAt } = line;
  return {
    ...{ id: newId(), reportId: report.id, isFromReported: line.senderId === report.targetId },
    ...{ sequence, channel, senderAccountId, senderName, text, typedText, sentAt },
  };
}

/**
 * Copies the reported character's last lines that reached the reporter, and the reporter's own in the same
 * conversations. People block, or leave the party, before they report, so what came before that counts too.
 */
export async function keepEvidence(command: Command, { id, reporter, target }: TriggerMap['reportFiled']) {
  const { tx, release } = command;
  const take = release.settings(ChatSettings).evidenceLines;
  const newest = (where: Lines) => tx.chatMessage.findMany({ where, orderBy: { sequence: 'desc' }, take });
  const block = await tx.tie.findFirst({ where: { characterId: reporter.id, kind: 'BLOCK', otherId: target.id } });

  const shared = [await linesOpenTo(tx, reporter, 'WORLD'), await linesOpenTo(tx, reporter, 'GUILD')];
  const reached = [{ OR: shared, sentAt: { lte: block?.createdAt } }, { readerIds: { has: reporter.id } }];
  const theirs = await newest({ senderAccountId: target.accountId, senderId: target.id, OR: reached });
  if (theirs.length === 0) return;
  const own = await newest({
    senderAccountId: reporter.accountId,
    senderId: reporter.id,
    OR: theirs.map(conversationOf),
  });
  await tx.chatEvidence.createMany({
    data: [...theirs, ...own].map((line) => evidenceOf({ id, targetId: target.id }, line)),
  });
}

export async function listEvidence(reader: Tx, actor: Actor, reportId: string, page: PageArgs) {
  const lines = await pageInDatabase<ChatEvidence, Prisma.ChatEvidenceWhereInput>(page, {
    where: { reportId },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.chatEvidence.findMany(seek),
    count: (capped) => reader.chatEvidence.count(capped),
  });
  return mapConnection(lines, (line) => ({ ...line, ...wordsFor(actor, line) }));
}
