import type { CalendarSource } from '../../../hooks/calendar-source';
import { shownSince } from './board';

export const announcementCalendar: CalendarSource = {
  permission: 'messages.read',
  async entries({ db }, { from, to, limit }) {
    const rows = await db.client.announcement.findMany({
      where: {
        enabled: true,
        AND: [
          { OR: [{ startsAt: { lt: to } }, { startsAt: null, createdAt: { lt: to } }] },
          { OR: [{ endsAt: null }, { endsAt: { gt: from } }] },
        ],
      },
      orderBy: { sequence: 'desc' },
      take: limit,
    });
    return rows.map((row) => {
      const { id, title, endsAt } = row;
      return { kind: 'ANNOUNCEMENT', title, startsAt: shownSince(row), endsAt, path: `/announcements/${id}` };
    });
  },
};
