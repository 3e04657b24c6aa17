import { dependantsOf, withoutNotes } from '../../../content';
import type { RowRevision } from '../../../core/database';
import type { Services } from '../../../core/services';
import { mapConnection, type PageArgs } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { pageInMemory } from '../../../graphql/page-in-memory';
import type { RowRevisionView } from './change-types';
import { fieldChanges } from './comparison';

export async function rowHistory({ db, content }: Services, collection: string, rowId: string, page: PageArgs) {
  const spec = content.model.specOf(collection) ?? content.model.get(collection);
  const fieldOrder = spec.fields.map(({ name }) => name);
  const revisions = await pageInDatabase<RowRevision, object>(page, {
    where: { collection: spec.storedAs, rowId },
    order: { revision: 'int' },
    descending: true,
    find: (seek) => db.client.rowRevision.findMany(seek),
    count: (capped) => db.client.rowRevision.count(capped),
  });
  return mapConnection(revisions, (revision): RowRevisionView => {
    const data = content.toRow(revision, revision.data);
    const fields = fieldChanges(content.toRow(revision, revision.before), data, fieldOrder);
    return { ...revision, data: data && withoutNotes(data), fields };
  });
}

export async function rowUsers({ content }: Services, collection: string, rowId: string, page: PageArgs) {
  const users = dependantsOf((await content.draft()).content, content.model.get(collection), new Set([rowId]));
  return pageInMemory(users, page, (user) => [user.collection, user.rowId, user.path]);
}
