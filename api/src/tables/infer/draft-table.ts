import { say, type Message } from '../../core/messages';
import { cellText, nameKey } from '../cells';
import type { Column, Sheet } from '../types';
import { cellReader } from '../values/cell-reader';
import { columnTree, type ColumnNode } from './column-tree';
import { numberStyleOf } from './decimal-commas';
import { groupOf, inferFields, longest, problemNotes, textsOf, type Field, type Holder } from './infer-fields';
import { typeNamer } from './names';
import { findRecords } from './records';
import { namesIdOf, type Target } from './references';

/** What one sheet suggests. Other sheets may refer to it. */
export interface DraftTable extends Target {
  sheet: Sheet;
  plural: string;
  columns: Column[];
  rows: Holder[];
  id?: ColumnNode;
  fields: Field[];
  title?: Field;
  /** What rows without ids are matched by when the file is imported again. */
  key: Field[];
}

const isText = ({ type, list }: Field) => type === 'String' && !list;
/** By the exact values, as `@unique` compares them. */
const isDistinct = ({ required, values }: Field) => required && new Set(values.flat()).size === values.length;

const idsIn = (node: ColumnNode, rows: Holder[]) =>
  groupOf(node, rows).rows.map((cells) => cells.map(cellReader('ID', [], {})));

function findId(nodes: ColumnNode[], rows: Holder[], names: string[]): ColumnNode | undefined {
  const holdsIds = (node: ColumnNode) => {
    const ids = groupOf(node, rows).rows.flat().map(cellText);
    return ids.every((id) => /^\w[\w.:-]{0,63}$/.test(id)) && new Set(ids).size === ids.length;
  };
  const mayBeId = ({ column, columns }: ColumnNode) =>
    columns.length === 1 && (column.name === '编号' || namesIdOf(column.name, names));
  return (
    nodes.find(({ column }) => nameKey(column.name) === 'id') ?? nodes.find((node) => mayBeId(node) && holdsIds(node))
  );
}

function findTitle(fields: Field[]): Field | undefined {
  const texts = fields.filter(
    (field) => field.type === 'LocalizedText' || (isText(field) && longest(textsOf(field)) <= 100),
  );
  return (
    texts.find(({ name }) => /^(?:name|title)$/.test(name)) ??
    texts.find(({ name, column }) => /name|title|label|identifier|名/i.test(name + column.name)) ??
    texts.find((field) => isText(field) && isDistinct(field))
  );
}

/** Such as a pet and a level: the sheet starts with them, and neither tells the rows apart by itself. */
function findKeyPair([owner, step]: Field[]): Field[] {
  if (!owner || !step || [owner, step].some((field) => field.list || !field.required || isDistinct(field))) return [];
  if (!(owner.reference ?? owner.name.endsWith('Id')) || !(step.reference ?? step.type === 'Int')) return [];
  const pairs = new Set(owner.values.map((value, row) => JSON.stringify([value, step.values[row]])));
  return pairs.size === owner.values.length ? [owner, step] : [];
}

export function findKey({ id, fields, title }: DraftTable): Field[] {
  if (id) return [];
  const named = fields.filter(({ name }) => /^(?:key|code|slug|identifier)$/.test(name));
  const single = [...named, ...(title ? [title] : [])].find(
    (field) => (isText(field) || (field.type === 'Int' && !field.list)) && isDistinct(field),
  );
  return single ? [single] : findKeyPair(fields);
}

export function idNotes({ id, key, rows }: DraftTable): Message[] {
  if (!id)
    return [key.length > 0 ? say('newIdsWithKey', { key: key.map(({ name }) => name).join(' + ') }) : say('newIds')];
  const ids = groupOf(id, rows).rows.flat().map(cellText).filter(Boolean);
  return [...problemNotes(id, rows, idsIn(id, rows)), ...(new Set(ids).size < ids.length ? [say('idsRepeat')] : [])];
}

/** The sheet's columns and rows as an import would group them, and what it takes to infer fields from them. */
export function prepare(sheet: Sheet, taken: Set<string>) {
  const nodes = columnTree(sheet.columns);
  const { records, lists } = findRecords(nodes, sheet.rows);
  const rows = records.map((lines): Holder => ({ line: lines[0], lines }));
  return { nodes, rows, inference: { style: numberStyleOf(sheet), lists, nameType: typeNamer(taken) } };
}

/** From the sheet alone: references and the key are found once all sheets are known. */
export function draftTable(sheet: Sheet, type: string, plural: string, taken: Set<string>): DraftTable {
  const { nodes, rows, inference } = prepare(sheet, taken);
  const names = [sheet.name, type, plural];
  const id = findId(nodes, rows, names);
  const others = nodes.filter((node) => node !== id);
  const fields = inferFields(others, rows, type, inference, ['id']);
  const readings = id ? idsIn(id, rows).flat() : [];
  const ids = new Set(
    readings.flatMap((item) => ('value' in item && typeof item.value === 'string' ? item.value : [])),
  );
  const columns = nodes.map(({ column }) => column);
  return { sheet, type, plural, names, ids, columns, rows, id, fields, title: findTitle(fields), key: [] };
}
