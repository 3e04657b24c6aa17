import type { Command } from '../../core/command';
import { Refusal, summarise } from '../../core/errors';
import type { CollectionSpec } from '../model/types';
import { dependantsOf } from '../validation/users';
import { requireRow } from './draft-rows';
import { requireRevisions } from './revisions';
import { writeDraft } from './write-draft';

/** All or none. A row that another row still refers to stays. */
export async function deleteRows(
  command: Command,
  collection: CollectionSpec,
  targets: { id: string; revision: number }[],
): Promise<{ id: string }[]> {
  const draft = await command.content.lockDraft(command);
  const ids = new Set(targets.map(({ id }) => id));
  const rows = [...ids].map((id) => requireRow(draft, collection, id));
  await requireRevisions(command.tx, collection, targets);

  const writes = rows.map(({ id }) => ({ collection: collection.plural, rowId: id, data: null }));
  const users = dependantsOf(draft.content, collection, ids);
  if (users[0]) {
    const names = users.map(({ collection: plural, title, rowId }) => {
      return `${draft.content.model.get(plural).noun} "${title}"${title === rowId ? '' : ` (${rowId})`}`;
    });
    throw new Refusal(
      'CONFLICT',
      `${ids.has(users[0].usedId) ? `The ${collection.noun}` : 'The derived row'} "${users[0].usedId}" is still in use. Change or delete these first: ${summarise([...new Set(names)])}.`,
      { users: users.slice(0, 100) },
    );
  }

  command.describe({ targetType: collection.name, before: rows.length === 1 ? rows[0] : rows });
  await writeDraft(command, draft, writes);
  return rows.map(({ id }) => ({ id }));
}
