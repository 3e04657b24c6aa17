import type { Announcement, Prisma } from '../../../core/database';
import type { Services } from '../../../core/services';
import { containing, pageInDatabase } from '../../../graphql/page-in-database';
import type { AnnouncementListArgs } from './admin-types';
import { whereState } from './state';

export function listAnnouncements({ db, clock }: Services, { search, filter, ...page }: AnnouncementListArgs) {
  const text = containing(search);
  return pageInDatabase<Announcement, Prisma.AnnouncementWhereInput>(page, {
    where: {
      ...(filter?.state && whereState(filter.state, clock.now())),
      important: filter?.important ?? undefined,
      OR: text && [{ title: text }, { body: text }],
    },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => db.client.announcement.findMany(seek),
    count: (capped) => db.client.announcement.count(capped),
  });
}
