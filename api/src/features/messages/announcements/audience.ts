import type { Command } from '../../../core/command';
import type { Announcement } from '../../../core/database';
import type { Context } from '../../../graphql/context';
import { notifyConnected, notifyEveryone, whereOnline } from '../../players/accounts';
import { judgingIn, segmentsOf, type Addressed } from '../../players/segments';

type Audience = Pick<Announcement, 'segmentId'>;

const segmentIdsOf = (rows: Audience[]) => [...new Set(rows.flatMap(({ segmentId }) => segmentId ?? []))].sort();

/** Without a token, only those for everyone. */
export async function addressedToCaller(context: Context, rows: Announcement[]): Promise<Announcement[]> {
  const { services, actor } = context;
  const named = actor.kind === 'PLAYER' ? segmentIdsOf(rows) : [];
  const judging = judgingIn({ ...context, now: services.clock.now() });
  const [inside = []] = await segmentsOf(services.db.client, judging, named, [actor.id]);
  return rows.filter(({ segmentId }) => segmentId === null || inside.includes(segmentId));
}

/** Even the event would tell others that there is something which they are not shown. */
export async function tellAudiences(command: Command, opened: Audience[]): Promise<void> {
  const { tx, now } = command;
  const event = { kind: 'ANNOUNCEMENT' } as const;
  if (opened.some(({ segmentId }) => segmentId === null)) {
    notifyEveryone(command, event);
    return;
  }
  const where = { ...whereOnline(now), connectedUntil: { gt: now } };
  const connected = (await tx.presence.findMany({ where, select: { accountId: true } })).map((row) => row.accountId);
  const inside = await segmentsOf(tx, judgingIn(command), segmentIdsOf(opened), connected);
  const members = connected.filter((_id, index) => inside[index]?.length);
  await notifyConnected(command, members, event);
}

export const addressedAnnouncements: Addressed = {
  kind: 'announcementsForNobody',
  permission: 'messages.read',
  noun: ['announcement', '公告'],
  async find(reader, now) {
    const rows = await reader.announcement.findMany({
      where: { segmentId: { not: null }, OR: [{ endsAt: null }, { endsAt: { gt: now } }] },
      select: { id: true, title: true, segmentId: true, enabled: true },
      orderBy: { sequence: 'asc' },
    });
    return rows.map((row) => ({ ...row, path: `/announcements/${row.id}` }));
  },
};
