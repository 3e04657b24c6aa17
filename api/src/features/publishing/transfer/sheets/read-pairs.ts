import { editableFields, type FieldSpec } from '../../../../content';
import type { Json, JsonObject } from '../../../../core/json';
import { say, joined } from '../../../../core/messages';
import { truncate } from '../../../../core/text';
import { cellText, splitPairs, type Cell, type CellReader, type Pair, type Reading } from '../../../../tables';

/** Whether a collection has a row of this id, or is about to get one. */
export type HasRow = (typeName: string, id: string) => boolean;

/** Makes the reader of a field's single values, given all its cells. */
type ReaderOf = (field: FieldSpec, cells: Cell[]) => CellReader;

/** A list whose items are a name and then a number, such as a currency and its amount. */
interface PairList {
  field: FieldSpec;
  name: FieldSpec;
  amount: FieldSpec;
}

export function asPairList(field: FieldSpec): PairList[] {
  const [name, amount, third] = field.list && field.type.kind === 'object' ? editableFields(field.type) : [];
  if (!name || !amount || third || name.list || amount.list || name.type.kind === 'object') return [];
  return ['Int', 'SafeInt', 'Float'].includes(amount.type.name) ? [{ field, name, amount }] : [];
}

/** The field itself, or else the lists in it, as a reward has currencies and items. Ids must tell several apart. */
function pairListsOf(field: FieldSpec): PairList[] {
  if (field.list || field.type.kind !== 'object') return asPairList(field);
  const lists = editableFields(field.type).flatMap(asPairList);
  return lists.length === 1 || lists.every(({ name }) => name.reference) ? lists : [];
}

function listFor(lists: PairList[], id: string, hasRow?: HasRow): Reading<number> {
  if (lists.length === 1) return { value: 0 };
  const holders = lists.filter(({ name }) => hasRow?.(name.reference ?? '', id));
  const [holder, other] = holders;
  if (holder && !other) return { value: lists.indexOf(holder) };
  const names = (among: PairList[], word: string) =>
    joined(
      among.map(({ field }) => field.name),
      [` ${word} `, '、'],
    );
  return {
    problem: holder
      ? say('idInSeveralLists', { id, lists: names(holders, 'and') })
      : say('idInNoList', { id, lists: names(lists, 'or') }),
  };
}

/**
 * Reads "gold:200|gems:20" into a field that has such pairs. It answers undefined for a field that has none, and for a
 * cell that is blank or meant as JSON.
 */
export function pairsReader(field: FieldSpec, cells: Cell[], readerOf: ReaderOf, hasRow?: HasRow) {
  const lists = pairListsOf(field);
  const amounts = lists.length > 0 ? cells.flatMap((cell) => splitPairs(cell) ?? []).map(([, amount]) => amount) : [];
  const readers = lists.map(({ name, amount }) => {
    const [readName, readAmount] = [readerOf(name, []), readerOf(amount, amounts)];
    return (pair: Pair): Reading<JsonObject> => {
      const [first, second] = [readName(pair[0]), readAmount(pair[1])];
      if (!('value' in first)) return first;
      return 'value' in second ? { value: { [name.name]: first.value, [amount.name]: second.value } } : second;
    };
  });

  return (cell: Cell): Reading | undefined => {
    const text = cellText(cell).trim();
    const isError = typeof cell === 'object' && cell?.kind === 'error';
    if (lists.length === 0 || isError || /^(?:$|null$|[[{])/.test(text)) return undefined;
    const pairs = splitPairs(cell);
    if (!pairs) return { problem: say('notPairs', { text: truncate(text, 40) }) };

    const items = lists.map((): Json[] => []);
    for (const pair of pairs) {
      const place = listFor(lists, pair[0], hasRow);
      if (!('value' in place)) return place;
      const item = readers[place.value]?.(pair);
      if (!item || !('value' in item)) return item;
      items[place.value]?.push(item.value);
    }
    const members = lists.map((list, place): [string, Json] => [list.field.name, items[place] ?? []]);
    return { value: field.list ? items.flat() : Object.fromEntries(members) };
  };
}
