import pluralize from 'pluralize';
import type { Json } from '../../core/json';
import { listed, say, type Message } from '../../core/messages';
import { upperFirst } from '../../core/text';
import { cellName, quoted } from '../cells';
import type { Cell, Column, Reading } from '../types';
import { cellReader, meansNothing } from '../values/cell-reader';
import { splitPairs } from '../values/pairs';
import type { ColumnNode } from './column-tree';
import { commaQuestion, type NumberStyle } from './decimal-commas';
import { inferFieldType, pairAmountType, type ColumnGroup } from './field-type';
import { fieldNamer } from './names';
import { columnsIn, isFilledIn, isLocalized, itemSlots, type Lines, type Slot } from './records';

export interface Field {
  name: string;
  column: Column;
  type: string;
  list: boolean;
  required: boolean;
  /** For each row or item, the plain values that it holds here. */
  values: Json[][];
  /** The cells that those come from. */
  cells: Cell[][];
  /** The type whose ids it holds. */
  reference?: string;
  /** How many items the longest list has. */
  mostItems: number;
  /** Of a type that has to be declared too. */
  fields?: Field[];
  notes: Message[];
}

export interface Inference {
  style: NumberStyle;
  /** The objects that are lists with an item on each line. */
  lists: Set<ColumnNode>;
  nameType: (wanted: string) => string;
}

/** One row, or one item within it. */
export type Holder = Slot & { lines: Lines };

export const longest = (items: { length: number }[]): number =>
  items.reduce((most, { length }) => Math.max(most, length), 0);

export const textsOf = ({ values }: Field): string[] => values.flat().filter((value) => typeof value === 'string');

export const withNested = (fields: Field[]): Field[] =>
  fields.flatMap((field) => [field, ...withNested(field.fields ?? [])]);

export function groupOf(node: ColumnNode, holders: Holder[]): ColumnGroup {
  const rows = holders.map((slot) => columnsIn(node, slot).map(({ index }) => slot.line.cells[index] ?? null));
  const positions = new Set(node.columns.map(({ position }) => position));
  return { column: node.column, rows, isRepeated: node.isNumbered || node.columns.length > positions.size };
}

function placeOf(node: ColumnNode, holder: Holder): string {
  return cellName(columnsIn(node, holder)[0]?.column ?? node.column, holder.line);
}

/** Says what is wrong with the first cell that cannot be read, and names the others. */
export function problemNotes(node: ColumnNode, holders: Holder[], readings: Reading[][]): Message[] {
  const [first, ...others] = holders.flatMap((holder, at) => {
    const reading = readings[at]?.find((candidate) => 'problem' in candidate);
    return reading ? [{ place: placeOf(node, holder), problem: reading.problem }] : [];
  });
  if (!first) return [];
  const more = others.length > 0 ? say('correctToo', { places: listed(others.map(({ place }) => place)) }) : '';
  return [say('beforeImporting', { ...first, more })];
}

/** One slip in a column of numbers makes all of it text, which is easy to overlook. */
function strayNotes(node: ColumnNode, holders: Holder[], { rows, column }: ColumnGroup, style: NumberStyle): Message[] {
  const read = cellReader('Float', rows.flat(), style);
  const cells = holders.flatMap((holder, at) => (rows[at] ?? []).map((cell) => ({ holder, cell })));
  const filled = cells.filter(({ cell }) => !meansNothing(cell));
  const [stray, ...others] = filled.filter(({ cell }) => 'problem' in read(cell));
  if (!stray || column.declaredType || (others.length + 1) * 3 > filled.length) return [];
  return [say('strayInNumbers', { place: placeOf(node, stray.holder), text: quoted(stray.cell) })];
}

type Found = Omit<Field, 'name' | 'column'>;

const NOTHING_MORE = { list: false, required: true, values: [], cells: [], mostItems: 0, notes: [] };

function inferValue(node: ColumnNode, holders: Holder[], itemType: () => string, { style }: Inference): Found {
  const group = groupOf(node, holders);
  const pairs = pairAmountType(group, style);
  if (pairs) {
    const part = (name: string, type: string): Field => ({ ...NOTHING_MORE, name, type, column: { name, letter: '' } });
    const cells = group.rows.flat().flatMap((cell) => (splitPairs(cell) ?? []).map(([name]) => [name]));
    const required = holders.every((holder) => isFilledIn(node, holder));
    return {
      ...NOTHING_MORE,
      type: itemType(),
      list: true,
      required,
      fields: [{ ...part('id', 'ID'), cells }, part('amount', pairs)],
    };
  }
  const question = commaQuestion(group, style);
  const { type, list, readings } = inferFieldType(group, style, question?.answer);
  const values = readings.map((row) =>
    row.flatMap((item) => ('value' in item && item.value !== null ? [item.value] : [])),
  );
  const asked = question && holders[question.row];
  const notes = [...(asked ? [question.note(placeOf(node, asked))] : []), ...problemNotes(node, holders, readings)];
  if (notes.length === 0 && type === 'String' && !list) notes.push(...strayNotes(node, holders, group, style));
  const required = values.length > 0 && values.every((row) => row.length > 0);
  return { type, list, required, values, cells: group.rows, mostItems: longest(values), notes };
}

function inferObject(
  node: ColumnNode,
  holders: Holder[],
  nameType: (list: boolean) => string,
  inference: Inference,
): Found {
  const list = node.isNumbered || inference.lists.has(node);
  const held = holders.map((holder): Holder[] => {
    if (list) return itemSlots(node, holder.lines).map((slot) => ({ ...slot, lines: holder.lines }));
    const lines = holder.position === undefined && hasList(node, inference) ? holder.lines : [holder.line];
    return lines.some((line) => isFilledIn(node, { ...holder, line })) ? [holder] : [];
  });
  const found = { ...NOTHING_MORE, list, required: held.length > 0 && held.every(({ length }) => length > 0) };
  const isText = (child: ColumnNode) => inferFieldType(groupOf(child, holders), inference.style).type === 'String';
  if (isLocalized(node) && node.children.some(isText)) return { ...found, type: 'LocalizedText' };
  const type = nameType(list);
  return { ...found, type, mostItems: longest(held), fields: inferFields(node.children, held.flat(), type, inference) };
}

function hasList({ children }: ColumnNode, inference: Inference): boolean {
  return children.some((child) => inference.lists.has(child) || hasList(child, inference));
}

/** The fields of the type `owner`. `taken` are names that it has already. */
export function inferFields(
  nodes: ColumnNode[],
  holders: Holder[],
  owner: string,
  inference: Inference,
  taken: string[] = [],
): Field[] {
  const nameOf = fieldNamer(
    nodes.map(({ column }) => column),
    taken,
  );
  return nodes.map((node) => {
    const name = nameOf(node.column);
    const nameType = (list: boolean) => inference.nameType(owner + upperFirst(list ? pluralize.singular(name) : name));
    const found =
      node.children.length > 0
        ? inferObject(node, holders, nameType, inference)
        : inferValue(node, holders, () => nameType(true), inference);
    return { ...found, name, column: node.column };
  });
}
