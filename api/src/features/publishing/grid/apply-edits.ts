import {
  editableFields,
  problemAt,
  requireRow,
  withDefaults,
  type CollectionSpec,
  type ContentProblem,
  type Draft,
  type FieldSpec,
  type Row,
} from '../../../content';
import { invalidField } from '../../../core/errors';
import { isJsonObject, type Json, type JsonObject } from '../../../core/json';
import { say } from '../../../core/messages';
import { mapPaced } from '../../../core/pace';
import type { Reading } from '../../../tables';
import { readValue, textReader } from './read-cells';
import type { RowEditInput } from './types';

function cellsOf(edit: RowEditInput, part: 'values' | 'texts', at: number): JsonObject {
  const cells = edit[part] ?? {};
  if (!isJsonObject(cells)) throw invalidField(`edits.${at}.${part}`, say('mustBeFields'), 'type');
  return cells;
}

/** The rows as the edits would leave them. A cell that cannot be read keeps its value and is reported. */
export async function applyEdits(draft: Draft, collection: CollectionSpec, edits: RowEditInput[]) {
  const fields = new Map(editableFields(collection).map((field) => [field.name, field]));
  const texts = edits.map((edit, at) => cellsOf(edit, 'texts', at));
  const readers = new Map<FieldSpec, (text: string) => Reading>();

  function readText(field: FieldSpec, text: Json): Reading {
    if (typeof text !== 'string') return { problem: say('mustBeGivenAsText') };
    const column = () => texts.map((cells) => cells[field.name]).filter((cell) => typeof cell === 'string');
    const read = readers.get(field) ?? textReader(draft.content, field, column());
    readers.set(field, read);
    return read(text);
  }

  function readCell(name: string, cell: Json, read: typeof readValue): Reading {
    const field = fields.get(name);
    if (!field) return { problem: say('notEditable', { type: collection.name }) };
    return field.type.kind === 'object' ? { problem: say('isNested', { type: collection.name }) } : read(field, cell);
  }

  const problems: ContentProblem[] = [];
  const rows = await mapPaced(edits.entries(), ([at, edit]): Row => {
    const current = requireRow(draft, collection, edit.id);
    const row = { ...withDefaults(collection, current) };
    const take = (cells: JsonObject, read: typeof readValue) => {
      for (const [path, cell] of Object.entries(cells)) {
        const reading = readCell(path, cell, read);
        if ('value' in reading) row[path] = reading.value;
        else {
          const { problem: message, rule, params } = reading;
          problems.push(problemAt(collection, current, { path, message, rule, params }));
        }
      }
    };
    take(cellsOf(edit, 'values', at), readValue);
    take(cellsOf(edit, 'texts', at), readText);
    return row;
  });
  return { rows, problems };
}
