import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import { say, listed } from '../../core/messages';
import type { CollectionSpec } from '../model/types';
import { keyOf, withoutNotes } from '../rows';
import { dependantsOf } from '../validation/users';
import { requireRow } from './draft-rows';
import { lockTable } from './lock-table';
import { requireRevisions } from './revisions';
import { writeDraft } from './write-draft';

/** All or none. A row that another row still refers to stays. */
export async function deleteRows(
  command: Command,
  known: CollectionSpec,
  targets: { id: string; revision: number }[],
): Promise<{ id: string }[]> {
  const [draft, collection] = await lockTable(command, known);
  const ids = new Set(targets.map(({ id }) => id));
  const rows = [...ids].map((id) => requireRow(draft, collection, id));
  await requireRevisions(command.tx, collection, targets);

  const writes = rows.map(({ id }) => ({ collection: collection.plural, rowId: id, data: null }));
  const users = dependantsOf(draft.content, collection, ids);
  if (users[0]) {
    const names = [...new Map(users.map((user) => [keyOf(user), user])).values()].map(
      ({ collection: plural, title, rowId }) => {
        const noun = draft.content.model.get(plural).rowName;
        return title === rowId ? say('namedRow', { noun, title }) : say('namedRowWithId', { noun, title, id: rowId });
      },
    );
    const { usedId } = users[0];
    const noun = ids.has(usedId) ? collection.rowName : say('derivedRow');
    throw new Refusal('CONFLICT', say('rowInUse', { noun, id: usedId, users: listed(names) }), {
      users: users.slice(0, 100),
    });
  }

  const shown = rows.map(withoutNotes);
  command.describe({ targetType: collection.name, before: shown.length === 1 ? shown[0] : shown });
  await writeDraft(command, draft, writes);
  return rows.map(({ id }) => ({ id }));
}
