import { isDeepStrictEqual } from 'node:util';
import { notFound } from '../../core/errors';
import { mapPaced } from '../../core/pace';
import { modelOf } from '../declarations/model-of';
import { DECLARATIONS, toDeclaration } from '../declarations/table';
import type { RowClass } from '../decorators';
import { deriveTable, type ServedTable } from './derive';
import type { ContentModel } from '../model/model';
import { SINGLETON_ID, type CollectionSpec, type Row } from '../model/types';
import type { RowAddress, RowChange, RowWrite } from '../rows';
import { readChange, readPart, readRow, readTable } from './read-row';
import { inOrder, sortedRows } from './sorted-rows';
import { Table } from './table';

/** By stored name. The rows of a table that is not declared wait here, unseen, for its return. */
type Tables = ReadonlyMap<string, Table>;

interface Derivation {
  served: ServedTable;
  /** The tables that were read for it, by plural name. */
  inputs: Set<string>;
}

const NOT_SERVED: ServedTable = { table: Table.EMPTY, sources: new Map(), rejected: [] };

/**
 * An immutable state of all tables, with the model that its own declarations give.
 * States share the tables and rows that they have in common.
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
    const collection = this.model.specOf(plural);
    return collection ? this.stored(collection.storedAs) : Table.EMPTY;
  }

  /** Whether it is declared or not. */
  stored(storedAs: string): Table {
    return this.tables.get(storedAs) ?? Table.EMPTY;
  }

  /** A table as another model's declaration of it reads it. */
  tableAs(collection: CollectionSpec): Table {
    const table = this.stored(collection.storedAs);
    return this.model.specOf(collection.plural) === collection ? table : readTable(collection, table);
  }

  /** A row as another model reads it. */
  rowAs(model: ContentModel, address: RowAddress): Row | null {
    const collection = model.specAt(address);
    const row = this.stored(collection?.storedAs ?? address.storedAs ?? address.collection).get(address.rowId);
    if (!row || (collection && collection === this.model.specOf(collection.plural))) return row ?? null;
    return readRow(collection, row);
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
    if (!this.model.find(plural)) return { served: NOT_SERVED, inputs: new Set([plural]) };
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
    const collection = this.model.specOf(plural);
    return collection ? sortedRows(collection, this.table(plural)) : [];
  }

  servedRows(plural: string): readonly Row[] {
    const collection = this.model.find(plural);
    return collection ? sortedRows(collection, this.served(plural).table) : [];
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

  modelAfter(writes: readonly RowWrite[]): ContentModel {
    const declared = writes.filter(({ collection }) => collection === DECLARATIONS);
    if (declared.length === 0) return this.model;
    const table = this.stored(DECLARATIONS).with(declared.map(({ rowId, data }) => [rowId, data]));
    return modelOf(this.model, table.values().map(toDeclaration));
  }

  /**
   * Changes from under any model, as the model that they lead to reads them. It lets other requests in between, and
   * leaves little for `with` to do.
   */
  async read<Change extends RowWrite>(changes: readonly Change[]): Promise<Change[]> {
    const model = this.modelAfter(changes);
    for (const collection of this.redeclaredIn(model)) {
      await mapPaced(this.stored(collection.storedAs).parts.values(), (part) => readPart(collection, part));
    }
    return mapPaced(changes, (change) => readChange(model, change));
  }

  /** Rows that were made under another model than the one that the writes lead to must have gone through `read`. */
  with(writes: readonly RowWrite[]): Content {
    const model = this.modelAfter(writes);
    const written = new Map<string, [string, Row | null][]>();
    for (const write of writes) {
      const storedAs = write.storedAs ?? model.specAt(write)?.storedAs ?? write.collection;
      const rows = written.get(storedAs) ?? [];
      written.set(storedAs, rows);
      rows.push([write.rowId, write.data]);
    }
    const tables = new Map(this.tables);
    for (const collection of this.redeclaredIn(model)) tables.set(collection.storedAs, this.tableAs(collection));
    for (const [storedAs, rows] of written) tables.set(storedAs, (tables.get(storedAs) ?? Table.EMPTY).with(rows));

    const next = new Content(model, tables);
    const isSame = (plural: string) => {
      const { storedAs = plural } = model.find(plural) ?? {};
      return model.find(plural) === this.model.find(plural) && next.stored(storedAs) === this.stored(storedAs);
    };
    // Every release checks each open change set, which would otherwise derive thousands of rows each.
    for (const [plural, derivation] of this.derivations) {
      if ([...derivation.inputs].every(isSame)) next.derivations.set(plural, derivation);
    }
    return next;
  }

  /** What would have to change here to reach `other`. Rows are compared as `other` reads them. */
  changesTo(other: Content): RowChange[] {
    return other.model.including(this.model).tables.flatMap((spec) => {
      const { plural: collection, storedAs } = spec;
      const [from, to] = [this.tableAs(spec), other.tableAs(spec)];
      const arriving = to.rowsNotIn(from).filter((row) => !isDeepStrictEqual(row, from.get(row.id)));
      return inOrder(spec, [...arriving, ...from.rowsMissingFrom(to)]).map(({ id: rowId }) => ({
        ...{ collection, storedAs, rowId },
        ...{ before: from.get(rowId) ?? null, data: to.get(rowId) ?? null },
      }));
    });
  }

  private redeclaredIn(model: ContentModel): CollectionSpec[] {
    return model === this.model ? [] : model.collections.filter((spec) => this.model.find(spec.plural) !== spec);
  }

  protected static stateOf({ tables, derivations }: Content): [Tables, Map<string, Derivation>] {
    return [tables, derivations];
  }
}
