import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import type { JsonObject } from '../../core/json';
import { say } from '../../core/messages';
import { idForNewRow } from '../keys';
import type { CollectionSpec } from '../model/types';
import { placeRows, POSITION } from '../order';
import { withDefaults, withoutNotes } from '../rows';
import type { DraftRow } from './draft-rows';
import { lockTable } from './lock-table';
import { saveRow } from './save-row';

export async function createRow(command: Command, known: CollectionSpec, input: JsonObject): Promise<DraftRow> {
  const [draft, collection] = await lockTable(command, known);
  const isTaken = (id: string) => draft.content.table(collection.plural).has(id);
  const id = typeof input.id === 'string' ? input.id : idForNewRow(collection, input, isTaken);
  if (isTaken(id)) {
    const fields = [{ path: 'input.id', message: say('taken'), rule: 'idTaken' }];
    throw new Refusal('CONFLICT', say('rowExists', { noun: collection.rowName, id }), { fields });
  }
  // A table that no import has ordered goes by id.
  const rows = collection.keepsFileOrder ? draft.content.rows(collection.plural) : [];
  const position = rows.some((row) => POSITION in row) ? placeRows(rows, [id]).get(id) : {};
  return saveRow(command, draft, collection, withDefaults(collection, { ...withoutNotes(input), ...position, id }));
}
