import pluralize from 'pluralize';
import { listed, say } from '../../core/messages';
import { isBlank, nameKey } from '../cells';
import type { Cell } from '../types';
import { cellReader } from '../values/cell-reader';
import { listSplitter } from '../values/lists';
import { inEnglish } from './chinese-words';
import type { Field } from './infer-fields';

/** A table that a column may refer to. */
export interface Target {
  type: string;
  /** What people call it: its sheet, type, plural and labels. */
  names: string[];
  ids: Set<string>;
}

const ID_WORDS = ['id', 'ids'];
/** Shorter numbers are in most tables, and in most columns of counts. */
const isTelling = (id: string) => !/^\d{1,3}$/.test(id);

function wordsOf(name: string): string[] {
  const spaced = inEnglish(name).replace(/(?<=[\p{Ll}\p{sc=Han}])(?=\p{Lu})|(?<=\p{sc=Han})(?=[a-z]|编号|表$)/gu, ' ');
  return spaced
    .replace(/编号/g, 'id')
    .split(/[^\p{L}\p{N}]+/u)
    .map(nameKey)
    .filter((word) => word !== '' && word !== '表');
}

/** A name's words in the singular, without a closing "id", and whether it had one. */
function nounOf(name: string): { noun: string; saysId: boolean } {
  const words = wordsOf(name);
  const saysId = ID_WORDS.includes(words.at(-1) ?? '');
  const rest = saysId ? words.slice(0, -1) : words;
  return { noun: rest.map((word) => ` ${pluralize.singular(word)}`).join(''), saysId };
}

/** Whether a header is the table's own name and "id", as "Pet ID" is in the sheet Pets. */
export function namesIdOf(header: string, names: string[]): boolean {
  const { noun, saysId } = nounOf(header);
  return saysId && names.some((name) => nounOf(name).noun === noun);
}

/** The ids in each row, as an import would read them. Undefined if it could not. */
function readIds(rows: Cell[][]): string[][] | undefined {
  const filled = rows.map((cells) => cells.filter((cell) => !isBlank(cell)));
  const [split, read] = [listSplitter('ID', filled.flat(), {}), cellReader('ID', [], {})];
  const readings = filled.map((cells) => cells.flatMap(split).map(read));
  const ids = readings.map((row) =>
    row.flatMap((item) => ('value' in item && typeof item.value === 'string' ? item.value : [])),
  );
  return ids.flat().length === readings.flat().length ? ids : undefined;
}

/**
 * Makes the field a reference if one table has all its values as ids, and chance would not explain that: the header
 * names the table, or the ids are too particular. `ofFile` are the targets that came with it, which need less proof.
 */
export function findReference(field: Field, ofFile: Target[], existing: Target[], own?: Target): void {
  const rows = ['ID', 'String', 'Int', 'SafeInt'].includes(field.type) ? readIds(field.cells) : undefined;
  const ids = [...new Set(rows?.flat())];
  if (!rows || ids.length === 0) return;

  const headers = [field.column.name, field.column.label ?? ''].map(nounOf);
  const saysId = headers.some((header) => header.saysId);
  const areWords = ids.every((id) => !/^\d+$/.test(id));
  const isNamed = ({ names }: Target) =>
    names.some((name) => {
      const { noun } = nounOf(name);
      return noun !== '' && headers.some((header) => header.noun.endsWith(noun));
    });
  const hasAll = (target: Target) => ids.every((id) => target.ids.has(id));
  const isParticular = ids.every(isTelling) && (saysId || (areWords && ids.length > 1));
  // A column that repeats its own row's id is a name, and refers to nothing.
  const isEcho = (target: Target) => target === own && [...target.ids].every((id, at) => rows[at]?.[0] === id);

  const named = [ofFile, existing].map((targets) => (saysId || ids.every(isTelling) ? targets.filter(isNamed) : []));
  const unnamed = isParticular ? [ofFile, saysId && areWords ? existing : []] : [];
  // The table that the header names is the only candidate, where the file has it.
  const tiers = named[0]?.length ? named.slice(0, 1) : [...named, ...unnamed];
  const [target, rival] =
    tiers.map((tier) => tier.filter((each) => hasAll(each) && !isEcho(each))).find((fits) => fits.length > 0) ?? [];
  if (target && !rival) {
    Object.assign(field, {
      type: 'ID',
      reference: target.type,
      list: field.list || rows.some((row) => row.length > 1),
    });
    field.notes = [];
    return;
  }
  const meant = named.flat().find((each) => !hasAll(each) && ids.some((id) => each.ids.has(id)));
  if (!meant) return;
  const missing = listed(ids.filter((id) => !meant.ids.has(id)).map((id) => `"${id}"`));
  field.notes = [
    ...field.notes,
    say('almostReference', { column: field.column.name, table: meant.names[0], ids: missing }),
  ];
}
