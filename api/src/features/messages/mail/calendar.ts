import type { CalendarSource } from '../../../hooks/calendar-source';

/** Mail to a single player, which support and the game's own rules write all day, is left out. */
export const mailCalendar: CalendarSource = {
  permission: 'messages.read',
  async entries({ db }, { from, to, limit }) {
    const rows = await db.client.mail.findMany({
      where: {
        sendAt: { gte: from, lt: to },
        isTest: false,
        automatic: false,
        recalledAt: null,
        OR: [{ audience: { in: ['EVERYONE', 'FILTER', 'SEGMENT'] } }, { audience: 'PLAYERS', plannedCount: { gt: 1 } }],
      },
      select: { id: true, title: true, sendAt: true },
      orderBy: { sendAt: 'asc' },
      take: limit,
    });
    return rows.map(({ id, title, sendAt }) => ({ kind: 'MAIL', title, startsAt: sendAt, path: `/mails/${id}` }));
  },
};
