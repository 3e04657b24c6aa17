import { readsHold } from '../../../core/background';
import type { Mail, Prisma, Tx } from '../../../core/database';
import { containing, pageInDatabase, withinTimes } from '../../../graphql/page-in-database';
import type { MailListArgs, MailState } from './admin-types';
import { whereMatching } from './audience';

export function stateOf({ recalledAt, expiresAt, sendAt, finishedAt }: Mail, now: Date, isHeld: boolean): MailState {
  if (recalledAt) return 'RECALLED';
  if (sendAt > now) return 'SCHEDULED';
  if (expiresAt && expiresAt <= now) return 'EXPIRED';
  if (finishedAt) return 'SENT';
  return isHeld ? 'HELD' : 'SENDING';
}

/** Mail to everyone is in every inbox from its time, unless that came during the hold after a restore. */
export const isKeptFromEveryone = async (reader: Tx, { audience, finishedAt }: Mail): Promise<boolean> =>
  audience === 'EVERYONE' && !finishedAt && (await readsHold(reader));

/** Those whom it has reached so far. Everyone is counted only when someone asks. */
export async function countRecipients(reader: Tx, mail: Mail, now: Date): Promise<number> {
  if (mail.audience !== 'EVERYONE') return mail.deliveredCount;
  const until = new Date(Math.min(...[now, mail.recalledAt, mail.expiresAt].map((end) => end?.getTime() ?? Infinity)));
  if (until < mail.sendAt || (await isKeptFromEveryone(reader, mail))) return 0;
  return reader.account.count({ where: whereMatching({}, mail.includeLaterSignUps ? until : mail.sendAt) });
}

export async function soleRecipient(reader: Tx, { id, audience, plannedCount }: Mail): Promise<string | null> {
  if (audience !== 'PLAYERS' || plannedCount !== 1) return null;
  const select = { pendingAccountIds: true, receipts: { select: { accountId: true } } };
  const { pendingAccountIds, receipts } = await reader.mail.findUniqueOrThrow({ where: { id }, select });
  return pendingAccountIds[0] ?? receipts[0]?.accountId ?? null;
}

export async function countMarked(reader: Tx, mail: Mail, mark: 'readAt' | 'claimedAt'): Promise<number> {
  const pruned = mark === 'readAt' ? mail.prunedReads : mail.prunedClaims;
  return pruned + (await reader.mailReceipt.count({ where: { mailId: mail.id, [mark]: { not: null } } }));
}

export function listMail(reader: Tx, args: MailListArgs) {
  const { filter } = args;
  const text = containing(args.search);
  return pageInDatabase<Omit<Mail, 'pendingAccountIds'>, Prisma.MailWhereInput>(args, {
    where: {
      ...(text && { OR: [{ title: text }, { body: text }, { senderName: text }] }),
      automatic: false,
      audience: filter?.audience ?? undefined,
      channel: filter?.channel ?? undefined,
      isTest: filter?.isTest ?? undefined,
      sendAt: withinTimes(filter?.sendAt),
    },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.mail.findMany({ ...seek, omit: { pendingAccountIds: true } }),
    count: (capped) => reader.mail.count(capped),
  });
}
