import { holdsWord } from '../../../../common/generated-ids';
import type { Tx } from '../../core/database';
import { wordsIn, type Json } from '../../core/json';
import { fold } from '../../core/text';
import type { Connection, NumberRange, PageArgs, SearchArgs, TimeRange } from '../../graphql/connection';
import { pageInMemory } from '../../graphql/page-in-memory';
import { sortKey } from '../order';
import type { CollectionSpec, FieldSpec, Row } from '../model/types';
import { titleOf, withoutNotes } from '../rows';
import type { Draft } from './draft';
import { toDraftRows, type DraftRow } from './draft-rows';
import { rowColumns } from './row-columns';

export interface ListArguments extends SearchArgs {
  filter?: Record<string, unknown> | null;
  sortBy?: string | null;
  descending?: boolean | null;
}

interface RowConnection extends Connection<DraftRow> {
  columns(args: { paths: string[] }): ReturnType<typeof rowColumns>;
}

type Test = (row: Row) => boolean;

/** The GraphQL type of a field's filter. Undefined for the fields that have none. */
export function filterTypeOf({ type, list }: FieldSpec): string | undefined {
  if (list || type.kind === 'object' || type.name === 'JSON') return undefined;
  if (['Int', 'SafeInt', 'Float'].includes(type.name)) return 'NumberRange';
  return type.name === 'DateTime' ? 'TimeRange' : type.name;
}

function valueTest(field: FieldSpec, wanted: unknown): (value: Json | undefined) => boolean {
  switch (filterTypeOf(field)) {
    case 'NumberRange': {
      const { min, max } = wanted as NumberRange;
      return (value) =>
        typeof value === 'number' ? value >= (min ?? value) && value <= (max ?? value) : (min ?? max ?? null) === null;
    }
    case 'TimeRange': {
      const { from, to } = wanted as TimeRange;
      const isWithin = (time: Date) => time >= (from ?? time) && time <= (to ?? time);
      return (value) => (typeof value === 'string' ? isWithin(new Date(value)) : !from && !to);
    }
    case 'String': {
      const fragment = fold(wanted as string);
      return (value) => fold(typeof value === 'string' ? value : '').includes(fragment);
    }
    default:
      return (value) => value === wanted;
  }
}

function filterTest(draft: Draft, collection: CollectionSpec, name: string, wanted: unknown): Test {
  const field = collection.fields.find((candidate) => candidate.name === name);
  if (field) {
    const matches = valueTest(field, wanted);
    return (row) => matches(row[name]);
  }
  if (name === 'draftState') return (row) => draft.stateOf({ collection: collection.plural, rowId: row.id }) === wanted;
  const ids = new Set(wanted as string[]);
  return (row) => ids.has(row.id);
}

const foldedRows = new WeakMap<Row, string>();

function foldedTextOf(row: Row): string {
  const text = foldedRows.get(row) ?? fold(wordsIn(withoutNotes(row)).join('\n'));
  foldedRows.set(row, text);
  return text;
}

/** Every word must appear in the row, or in the name of a row that one of its fields refers to. */
function searchTest({ content }: Draft, collection: CollectionSpec, search: string): Test {
  const words = fold(search).split(/\s+/).filter(Boolean);
  const references = collection.fields.flatMap(({ name, reference }) => {
    const target = reference && content.model.findByTypeName(reference);
    return target ? [{ name, target }] : [];
  });
  return (row) => {
    const names = references.map(({ name, target }) => {
      const id = row[name];
      const referenced = typeof id === 'string' && content.served(target.plural).table.get(id);
      return referenced ? fold(titleOf(target, referenced)) : '';
    });
    // A row with no name of its own shows its id as one.
    if (titleOf(collection, row) === row.id) names.push(fold(row.id));
    return words.every((word) => holdsWord(foldedTextOf(row), word) || names.some((name) => name.includes(word)));
  };
}

/** Rows that the draft removes are listed only when the filter asks for them. */
export async function listRows(
  reader: Tx,
  draft: Draft,
  collection: CollectionSpec,
  args: ListArguments,
): Promise<RowConnection> {
  const filters = Object.entries(args.filter ?? {}).filter(([, wanted]) => wanted !== null && wanted !== undefined);
  const tests = filters.map(([name, wanted]) => filterTest(draft, collection, name, wanted));
  if (args.search) tests.push(searchTest(draft, collection, args.search));

  const source = args.filter?.draftState === 'REMOVED' ? draft.live : draft.content;
  const matching = source.servedRows(collection.plural).filter((row) => tests.every((test) => test(row)));
  // Derived rows are many, and would bury the ones that people edit.
  const { sources } = source.served(collection.plural);
  const keyOf = (row: Row) => [Number(!args.sortBy && sources.has(row.id)), ...sortKey(collection, row, args.sortBy)];
  const pageOf = (paging: PageArgs) => pageInMemory(matching, paging, keyOf, !!args.descending);
  const page = pageOf(args);
  return {
    ...page,
    nodes: await toDraftRows(reader, draft, collection, page.nodes),
    columns: ({ paths }) => rowColumns(draft, collection, pageOf({ first: matching.length }).nodes, paths),
  };
}
