import { spokenNote } from '../../../content';
import { joined, verbatim } from '../../../core/messages';
import type { CalendarEntry, CalendarSource } from '../../../hooks/calendar-source';
import { OPEN, pathOf } from './change-sets/change-set';

export const releaseCalendar: CalendarSource = {
  permission: 'content.read',
  async entries({ db: { client } }, { from, to, limit: take }) {
    const within = { gte: from, lt: to };
    const releases = await client.release.findMany({
      where: { kind: { in: ['PUBLISH', 'ROLLBACK'] }, publishedAt: within },
      orderBy: { version: 'asc' },
      take,
    });
    const sets = await client.changeSet.findMany({ where: { ...OPEN, publishAt: within } });
    return [
      ...releases.map(({ version, note, publishedAt }): CalendarEntry => {
        const title = verbatim(joined([`v${version}`, spokenNote(note)], [' ', ' ']));
        return { kind: 'RELEASE', title, startsAt: publishedAt, path: `/releases/${version}` };
      }),
      ...sets.map((set): CalendarEntry => {
        const entry = { title: set.note, startsAt: set.publishAt ?? from, path: pathOf(set) };
        return { ...entry, kind: 'RELEASE', tentative: set.state !== 'SCHEDULED' };
      }),
    ];
  },
};
