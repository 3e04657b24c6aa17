import type { CalendarSource } from '../../../hooks/calendar-source';
import { whereUnended } from './gate-rules';

export const maintenanceCalendar: CalendarSource = {
  permission: 'messages.read',
  async entries({ db }, { from, to, limit }) {
    const where = { startsAt: { lt: to }, ...whereUnended(from) };
    const windows = await db.client.maintenanceWindow.findMany({ where, orderBy: { startsAt: 'asc' }, take: limit });
    return windows.map(({ title, startsAt, endsAt }) => ({
      kind: 'MAINTENANCE',
      title,
      startsAt,
      endsAt,
      path: '/maintenance',
    }));
  },
};
