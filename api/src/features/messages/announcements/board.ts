import { SYSTEM } from '../../../core/actor';
import { runCommand, type Command } from '../../../core/command';
import type { Announcement } from '../../../core/database';
import type { Mirror } from '../../../core/mirror';
import type { Services } from '../../../core/services';
import { tellAudiences } from './audience';
import { stateOf, whereState } from './state';

declare module '../../../core/events' {
  interface EventMap {
    announcementsChanged: null;
  }
}

declare module '../../../core/services' {
  interface Services {
    /** The announcements that are live or scheduled, in the order that players get them. */
    board?: Mirror<Announcement[]>;
  }
}

export const shownSince = ({ startsAt, createdAt }: Announcement) => startsAt ?? createdAt;

export async function loadBoard({ db, clock }: Services): Promise<Announcement[]> {
  const now = clock.now();
  const rows = await db.client.announcement.findMany({
    where: { OR: [whereState('LIVE', now), whereState('SCHEDULED', now)] },
    orderBy: { sequence: 'desc' },
  });
  return rows.sort(
    (a, b) => Number(b.important) - Number(a.important) || shownSince(b).getTime() - shownSince(a).getTime(),
  );
}

export async function liveAnnouncements(services: Services): Promise<Announcement[]> {
  const rows = await (services.board?.settled() ?? loadBoard(services));
  const now = services.clock.now();
  return rows.filter((row) => stateOf(row, now) === 'LIVE');
}

/** Ends every change. Whichever process marks an announcement as told is the one that tells the players. */
export async function updateBoard(command: Command): Promise<void> {
  const { tx, now } = command;
  const opened = await tx.announcement.updateManyAndReturn({
    where: { ...whereState('LIVE', now), notifiedAt: null },
    data: { notifiedAt: now },
    select: { segmentId: true },
  });
  command.emit('announcementsChanged', null);
  if (opened.length > 0) await tellAudiences(command, opened);
}

export async function tellOfOpenedWindows(services: Services): Promise<void> {
  if ((await liveAnnouncements(services)).every(({ notifiedAt }) => notifiedAt)) return;
  await runCommand(services, { action: 'openAnnouncements', actor: SYSTEM, audited: false }, updateBoard);
}
