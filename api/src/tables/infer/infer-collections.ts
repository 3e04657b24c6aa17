import { listed, say, type Message } from '../../core/messages';
import { truncate } from '../../core/text';
import { cellText, nameKey } from '../cells';
import { badFile } from '../limits';
import type { Sheet, Workbook } from '../types';
import { draftTable, findKey, idNotes, prepare } from './draft-table';
import { groupOf, inferFields, withNested, type Field } from './infer-fields';
import { nameCollection } from './names';
import { findReference, type Target } from './references';
import { extensionSdl, tableSdl } from './write-sdl';

interface InferOptions {
  /** Without its extension. */
  fileName: string;
  typeName?: string;
  /** The names of the server's types, queries and mutations. */
  taken: Set<string>;
  /** The server's tables, which columns may refer to. */
  existing?: Target[];
}

/** One more field of a table that exists. */
interface FieldRequest {
  column: string;
  type: string;
  fieldNames: string[];
}

export type InferRequest = InferOptions & { sheets: string[]; field?: FieldRequest };

export interface InferredTable {
  sheet: string;
  type: string;
  sdl: string;
  /** What needs a second look. */
  notes: Message[];
  /** Each field's header, and its first distinct values. */
  columns: { field: string; header: string; values: string[]; hasMore: boolean }[];
}

const MOST_VALUES = 50;

function sampleOf({ name, column, cells }: Pick<Field, 'name' | 'column' | 'cells'>, isList = false) {
  const texts = cells.flat().map(cellText);
  const values = [...new Set(isList ? texts.flatMap((text) => text.split(/\s*[|｜]\s*/)) : texts)].filter(Boolean);
  const shown = values.slice(0, MOST_VALUES).map((value) => truncate(value, 100));
  return { field: name, header: column.name, values: shown, hasMore: values.length > MOST_VALUES };
}

const notesOf = (fields: Field[]) => withNested(fields).flatMap(({ notes }) => notes);

/** For each sheet, a collection into which it imports. They refer to each other, so they are declared together. */
export function inferCollections(sheets: Sheet[], options: InferOptions): InferredTable[] {
  const taken = new Set(options.taken);
  const drafts = sheets
    .map((sheet) => {
      const sources = sheets.length > 1 ? [sheet.name] : [sheet.name, options.fileName];
      return { sheet, ...nameCollection(options.typeName, sources, taken) };
    })
    .map(({ sheet, type, plural, notes }) => ({ ...draftTable(sheet, type, plural, taken), notes }));

  return drafts.map((draft) => {
    const { sheet, type, fields, id, rows } = draft;
    if (fields.length === 0) throw badFile(say('needsColumn', { sheet: sheet.name }));
    for (const field of withNested(fields)) findReference(field, drafts, options.existing ?? [], draft);
    const table = { ...draft, title: draft.title?.reference ? undefined : draft.title };
    table.key = findKey(table);
    const ids = id ? [sampleOf({ name: 'id', column: id.column, cells: groupOf(id, rows).rows })] : [];
    return {
      sheet: sheet.name,
      type,
      sdl: tableSdl(table),
      notes: [...draft.notes, ...idNotes(table), ...notesOf(fields)],
      columns: [...ids, ...fields.map((field) => sampleOf(field, field.list))],
    };
  });
}

/** An `extend type` with the field that takes this column. It is optional, since rows that exist have no value. */
function inferField(sheet: Sheet, { column, type, fieldNames }: FieldRequest, options: InferOptions): InferredTable {
  const { nodes, rows, inference } = prepare(sheet, new Set(options.taken));
  const isAsked = (placed: { column: { name: string } }) => placed.column.name === column;
  const whole = nodes.find(({ columns }) => columns.some(isAsked));
  const placed = whole?.columns.filter(isAsked) ?? [];
  if (!whole || !placed[0]) throw badFile(say('noSuchColumn', { sheet: sheet.name, column }));
  // "stats.luck" cannot bring a second "stats", so it becomes a field of its own.
  const keys = fieldNames.map(nameKey);
  const alone = { column: placed[0].column, columns: placed, children: [], isNumbered: false };
  const node = keys.includes(nameKey(whole.column.name)) ? alone : whole;
  const fields = inferFields([node], rows, type, inference, keys).map((field) => ({ ...field, required: false }));
  for (const field of withNested(fields)) findReference(field, [], options.existing ?? []);
  const columns = [node.column, ...nodes.filter((other) => other !== whole).map((other) => other.column)];
  return {
    sheet: sheet.name,
    type,
    sdl: fields.map((field) => extensionSdl(type, field, columns)).join(''),
    notes: notesOf(fields),
    columns: fields.map((field) => sampleOf(field, field.list)),
  };
}

export function answerRequest(workbook: Workbook, request: InferRequest): InferredTable[] {
  const sheets = [...new Set(request.sheets)].map((name) => {
    const sheet = workbook.sheets.find((candidate) => candidate.name === name);
    if (sheet) return sheet;
    throw badFile(say('noSuchSheet', { name, sheets: listed(workbook.sheets.map((each) => `"${each.name}"`)) }));
  });
  const { field } = request;
  return field ? sheets.map((sheet) => inferField(sheet, field, request)) : inferCollections(sheets, request);
}
