import { isDeepStrictEqual } from 'node:util';
import { notFound } from '../../core/errors';
import type { RowClass } from '../decorators';
import { deriveTable, type ServedTable } from './derive';
import type { ContentModel } from '../model/model';
import { SINGLETON_ID, type Row } from '../model/types';
import type { RowAddress, RowChange, RowWrite } from '../rows';
import { inOrder, sortedRows } from './sorted-rows';
import { Table } from './table';

type Tables = ReadonlyMap<string, Table>;

interface Derivation {
  served: ServedTable;
  /** The tables that were read for it, by plural name. */
  inputs: Set<string>;
}

/**
 * An immutable state of all tables. States share the tables and rows that they have in common.
 * `table`, `row` and `rows` give what people edit; `served`, `all`, `find` and `get` add the derived rows.
 */
export class Content {
  /** The inputs of the derivation that is under way. */
  private reading?: Set<string>;

  constructor(
    readonly model: ContentModel,
    private readonly tables: Tables = new Map(),
    private readonly derivations = new Map<string, Derivation>(),
  ) {}

  table(plural: string): Table {
    this.reading?.add(plural);
    return this.tables.get(plural) ?? Table.EMPTY;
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
    return sortedRows(this.model.get(plural), this.table(plural));
  }

  servedRows(plural: string): readonly Row[] {
    return sortedRows(this.model.get(plural), this.served(plural).table);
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
    const written = new Map<string, [string, Row | null][]>();
    for (const { collection, rowId, data } of writes) {
      const rows = written.get(collection) ?? [];
      written.set(collection, rows);
      rows.push([rowId, data]);
    }
    const copies = new Map([...written].map(([plural, rows]) => [plural, this.table(plural).with(rows)]));
    const next = new Content(this.model, new Map([...this.tables, ...copies]));
    // Every release checks each open change set, which would otherwise derive thousands of rows each.
    for (const [plural, derivation] of this.derivations) {
      if (![...derivation.inputs].some((input) => copies.has(input))) next.derivations.set(plural, derivation);
    }
    return next;
  }

  /** What would have to change here to reach `other`. */
  changesTo(other: Content): RowChange[] {
    return this.model.collections.flatMap((spec) => {
      const collection = spec.plural;
      const [from, to] = [this.table(collection), other.table(collection)];
      const arriving = to.rowsNotIn(from).filter((row) => !isDeepStrictEqual(row, from.get(row.id)));
      return inOrder(spec, [...arriving, ...from.rowsMissingFrom(to)]).map(({ id: rowId }) => ({
        ...{ collection, rowId },
        ...{ before: from.get(rowId) ?? null, data: to.get(rowId) ?? null },
      }));
    });
  }

  protected static stateOf({ tables, derivations }: Content): [Tables, Map<string, Derivation>] {
    return [tables, derivations];
  }
}
