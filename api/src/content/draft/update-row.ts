import type { Command } from '../../core/command';
import { invalidFields } from '../../core/errors';
import type { JsonObject } from '../../core/json';
import { say } from '../../core/messages';
import type { CollectionSpec } from '../model/types';
import { withDefaults } from '../rows';
import { requireRow, type DraftRow } from './draft-rows';
import { lockTable } from './lock-table';
import { requireRevisions } from './revisions';
import { saveRow } from './save-row';

/** Fields that `input` leaves out keep their values. */
export async function updateRow(
  command: Command,
  known: CollectionSpec,
  { id, revision, input }: { id: string; revision: number; input: JsonObject },
): Promise<DraftRow> {
  const [draft, collection] = await lockTable(command, known);
  const current = requireRow(draft, collection, id);
  await requireRevisions(command.tx, collection, [{ id, revision }]);

  // Without this, emptying a field that has a default would quietly bring the default back.
  const emptied = collection.fields.filter(({ name, required }) => required && input[name] === null);
  if (emptied.length > 0) {
    throw invalidFields(
      emptied.map(({ name }) => ({ path: `input.${name}`, message: say('required'), rule: 'required' })),
    );
  }
  return saveRow(command, draft, collection, withDefaults(collection, { ...current, ...input, id }));
}
