import type { Retention } from '../../../core/background';
import { DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { Prisma, type Announcement } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Context } from '../../../graphql/context';
import { lockOwnAccount } from '../../players/accounts';
import { isAddressedTo } from '../../players/segments';
import { textFor } from '../../shared/translations';
import { addressedToCaller } from './audience';
import { liveAnnouncements, shownSince } from './board';
import { stateOf } from './state';

/** The ids of those that the caller has read. */
async function readAmong({ services, actor }: Context, rows: Announcement[]): Promise<Set<string>> {
  if (actor.kind !== 'PLAYER' || rows.length === 0) return new Set();
  const marks = await services.db.client.announcementRead.findMany({
    where: { accountId: actor.id, announcementId: { in: rows.map(({ id }) => id) } },
  });
  return new Set(marks.map(({ announcementId }) => announcementId));
}

/** `read` costs a query only when a player asks for it. */
export async function announcementsFor(context: Context) {
  const rows = await addressedToCaller(context, await liveAnnouncements(context.services));
  let marks: Promise<Set<string>> | undefined;
  return rows.map((row) => ({
    ...row,
    ...textFor(row, context.caller.header('accept-language')),
    startsAt: shownSince(row),
    read: async () => (await (marks ??= readAmong(context, rows))).has(row.id),
  }));
}

export async function countUnread(context: Context): Promise<number> {
  const rows = await addressedToCaller(context, await liveAnnouncements(context.services));
  return rows.length - (await readAmong(context, rows)).size;
}

/** Returns when it was first read. */
export async function markRead(command: Command, announcementId: string): Promise<Date> {
  const { tx, now } = command;
  const { id: accountId } = await lockOwnAccount(command);
  // A deletion waits for this lock, so the mark never points at nothing.
  await tx.exec`SELECT FROM "Announcement" WHERE id = ${announcementId} FOR KEY SHARE`;
  const row = await tx.announcement.findUnique({
    where: { id: announcementId },
    include: { reads: { where: { accountId } } },
  });
  const isShown = row && stateOf(row, now) === 'LIVE' && (await isAddressedTo(command, accountId, row.segmentId));
  if (!isShown) throw new Refusal('NOT_FOUND', say('noSuchAnnouncement'));
  const mark = row.reads[0] ?? (await tx.announcementRead.create({ data: { accountId, announcementId, readAt: now } }));
  return mark.readAt;
}

const KEPT_AFTER_END = 90 * DAY;

export const oldReadMarks: Retention = {
  name: 'old announcement reads',
  table: 'AnnouncementRead',
  keptFor: KEPT_AFTER_END,
  since: (cutoff) => Prisma.sql`"announcementId" IN (SELECT id FROM "Announcement" WHERE "endsAt" < ${cutoff})`,
};
