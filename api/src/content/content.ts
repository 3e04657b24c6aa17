import { isDeepStrictEqual } from 'node:util';
import { notFound } from '../core/errors';
import { compareKeys } from '../graphql/page-in-memory';
import type { RowClass } from './decorators';
import { deriveTable, type ServedTable } from './derive';
import type { ContentModel } from './model/model';
import { SINGLETON_ID, type Row } from './model/types';
import { sortKey } from './order';
import type { RowAddress, RowChange, RowWrite } from './rows';

type Table = ReadonlyMap<string, Row>;
export type Tables = ReadonlyMap<string, Table>;

interface Derivation {
  served: ServedTable;
  /** The tables that were read for it, by plural name. */
  inputs: Set<string>;
}

const EMPTY: Table = new Map();
const sortedTables = new WeakMap<Table, Row[]>();

/**
 * An immutable state of all tables. States share the tables and rows that they have in common.
 * `table`, `row` and `rows` give what people edit; `served`, `all`, `find` and `get` add the derived rows.
 */
export class Content {
  private readonly derivations = new Map<string, Derivation>();
  /** The inputs of the derivation that is under way. */
  private reading?: Set<string>;

  constructor(
    readonly model: ContentModel,
    protected readonly tables: Tables = new Map(),
  ) {}

  table(plural: string): Table {
    this.reading?.add(plural);
    return this.tables.get(plural) ?? EMPTY;
  }

  row({ collection, rowId }: RowAddress): Row | null {
    return this.table(collection).get(rowId) ?? null;
  }

  served(plural: string): ServedTable {
    const { served, inputs } = this.derivations.get(plural) ?? this.derive(plural);
    if (this.reading) for (const input of inputs) this.reading.add(input);
    return served;
  }

  private derive(plural: string): Derivation {
    const [outer, inputs] = [this.reading, new Set<string>()];
    this.reading = inputs;
    try {
      const derivation = { served: deriveTable(this, this.model.get(plural)), inputs };
      this.derivations.set(plural, derivation);
      return derivation;
    } finally {
      this.reading = outer;
    }
  }

  /** In the collection's own order. */
  rows(plural: string): readonly Row[] {
    return this.sorted(plural, this.table(plural));
  }

  servedRows(plural: string): readonly Row[] {
    return this.sorted(plural, this.served(plural).table);
  }

  private sorted(plural: string, table: Table): readonly Row[] {
    let sorted = sortedTables.get(table);
    if (!sorted) {
      const collection = this.model.get(plural);
      const keyed = [...table.values()].map((row) => ({ row, key: sortKey(collection, row) }));
      sorted = keyed.sort((a, b) => compareKeys(a.key, b.key)).map(({ row }) => row);
      sortedTables.set(table, sorted);
    }
    return sorted;
  }

  all<Typed extends object>(rowClass: RowClass<Typed>): readonly Typed[] {
    return this.servedRows(this.model.of(rowClass).plural) as readonly Typed[];
  }

  find<Typed extends object>(rowClass: RowClass<Typed>, id: string): Typed | undefined {
    return this.served(this.model.of(rowClass).plural).table.get(id) as Typed | undefined;
  }

  get<Typed extends object>(rowClass: RowClass<Typed>, id: string): Typed {
    const row = this.find(rowClass, id);
    if (!row) throw notFound(this.model.of(rowClass).rowName, id);
    return row;
  }

  /** The one row of a singleton collection. */
  settings<Typed extends object>(rowClass: RowClass<Typed>): Typed {
    return this.get(rowClass, SINGLETON_ID);
  }

  with(writes: Iterable<RowWrite>): Content {
    const copies = new Map<string, Map<string, Row>>();
    for (const { collection, rowId, data } of writes) {
      const table = copies.get(collection) ?? new Map(this.table(collection));
      copies.set(collection, table);
      if (data) table.set(rowId, data);
      else table.delete(rowId);
    }
    const next = new Content(this.model, new Map([...this.tables, ...copies]));
    // Every release checks each open change set, which would otherwise derive thousands of rows each.
    for (const [plural, derivation] of this.derivations) {
      if (![...derivation.inputs].some((input) => copies.has(input))) next.derivations.set(plural, derivation);
    }
    return next;
  }

  /** What would have to change here to reach `other`. */
  changesTo(other: Content): RowChange[] {
    return this.model.collections.flatMap(({ plural: collection }) => {
      const [from, to] = [this.table(collection), other.table(collection)];
      if (from === to) return [];
      return [...new Set([...from.keys(), ...to.keys()])].flatMap((rowId) => {
        const [before, data] = [from.get(rowId) ?? null, to.get(rowId) ?? null];
        return isDeepStrictEqual(before, data) ? [] : [{ collection, rowId, before, data }];
      });
    });
  }

  protected static tablesOf(content: Content): Tables {
    return content.tables;
  }
}
