import { spokenNote } from '../../../content';
import type { Release as ReleaseRecord } from '../../../core/database';
import type { Services } from '../../../core/services';
import { mapConnection, type PageArgs } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import type { ReleaseView } from './release-type';

/** The releases that everyone was served. */
export const FOR_EVERYONE = { kind: { not: 'TEST' } } as const;

export function toReleaseView({ db, content }: Services, record: ReleaseRecord): ReleaseView {
  const earlier = { where: { ...FOR_EVERYONE, version: { lt: record.version } }, _max: { version: true } } as const;
  return {
    ...record,
    id: String(record.version),
    note: spokenNote(record.note),
    live: record.version === content.live.version,
    previousVersion: async () => (await db.client.release.aggregate(earlier))._max.version,
  };
}

export async function findRelease(services: Services, version: number): Promise<ReleaseView | null> {
  const record = await services.db.client.release.findUnique({ where: { version } });
  return record && toReleaseView(services, record);
}

export async function listReleases(services: Services, page: PageArgs) {
  const { release } = services.db.client;
  const records = await pageInDatabase<ReleaseRecord, object>(page, {
    where: FOR_EVERYONE,
    order: { version: 'int' },
    descending: true,
    find: (seek) => release.findMany(seek),
    count: (capped) => release.count(capped),
  });
  return mapConnection(records, (record) => toReleaseView(services, record));
}
