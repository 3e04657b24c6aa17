import { sha256 } from '../../core/crypto';
import { jsonLength, noteLength } from '../../core/json';
import { mapPaced } from '../../core/pace';
import { DECLARATION_TABLE } from '../declarations/table';
import { SINGLETON_ID, type CollectionSpec, type Row } from '../model/types';
import type { PromisedTable, Promises } from '../promises/promises';
import type { Content } from './content';
import { keptProjectorOf, projectorOf, type Projector } from './projection';
import { inOrder, sortedRows } from './sorted-rows';
import { Table, type Part } from './table';

interface PublicPart {
  rows: Map<string, Row>;
  hash: string;
  length: number;
}

/** By the name that it is served under, since a renamed table has several. Each name keeps its latest variant. */
type Served<Value> = Map<string, { variant: string; value: Value }>;

const publicParts = new WeakMap<Part, Served<PublicPart>>();
const publicTables = new WeakMap<Table, Served<PublicTable>>();

function remembered<Key extends object, Value>(
  cache: WeakMap<Key, Served<Value>>,
  key: Key,
  { name, variant }: Projector,
  make: () => Value,
): Value {
  const served = cache.get(key) ?? (new Map() as Served<Value>);
  const known = served.get(name);
  if (known?.variant === variant) return known.value;
  const value = make();
  cache.set(key, served.set(name, { variant, value }));
  return value;
}

const showsItsOrder = ({ keepsFileOrder, fields, orderBy }: CollectionSpec) =>
  !keepsFileOrder && fields.some((field) => field.name === orderBy && !field.serverOnly && !field.concealedUnless);

/** A table as clients see it. It is worked out part by part, and once for all the releases that share a part. */
export class PublicTable {
  private knownRows?: Row[];
  private knownHash?: string;
  private knownLength?: number;

  private constructor(
    private readonly collection: CollectionSpec,
    private readonly table: Table,
    private readonly projector: Projector,
  ) {}

  static of(content: Content, collection: CollectionSpec, promises: Promises): PublicTable {
    return PublicTable.over(
      collection,
      content.served(collection.plural).table,
      projectorOf(content, collection, promises),
    );
  }

  /** A table that was renamed has its rows under the old name too. One that is gone or server-only has none. */
  static ofKept(content: Content, kept: PromisedTable, promises: Promises): PublicTable {
    const [today, projector] = [content.model.findStored(kept.storedAs), keptProjectorOf(content, kept, promises)];
    if (today && !today.serverOnly) return PublicTable.over(today, content.table(today.plural), projector);
    const table = Table.EMPTY.with(kept.singleton ? [[SINGLETON_ID, { id: SINGLETON_ID }]] : []);
    // With one row at most, any table's order will do.
    return new PublicTable(DECLARATION_TABLE, table, projector);
  }

  private static over(collection: CollectionSpec, table: Table, projector: Projector): PublicTable {
    const make = () => new PublicTable(collection, table, projector);
    // All empty tables are one object, which outlives their declarations.
    const known = table.size > 0 ? remembered(publicTables, table, projector, make) : undefined;
    return known?.collection === collection ? known : make();
  }

  get rows(): Row[] {
    if (!this.knownRows) {
      this.knownRows = this.shown(sortedRows(this.collection, this.table));
      noteLength(this.knownRows, this.length);
    }
    return this.knownRows;
  }

  /** About how long it is in JSON. */
  get length(): number {
    return (this.knownLength ??= this.parts().reduce((sum, { length }) => sum + length, 2));
  }

  get hash(): string {
    const { collection, table } = this;
    const order = () =>
      showsItsOrder(collection) ? collection.orderBy : sortedRows(collection, table).map(({ id }) => id);
    const hashes = () => this.parts().map(({ hash }) => hash);
    return (this.knownHash ??= sha256(JSON.stringify([order(), hashes().sort()])));
  }

  /** Does the work that the getters would, and lets other requests in between. */
  async prepare(): Promise<void> {
    if (!this.knownHash) await mapPaced(this.table.parts.values(), (part) => this.project(part));
  }

  /** What a client that holds `old` must take and drop, each in the table's order. */
  async deltaFrom(old: PublicTable): Promise<{ rows: Row[]; removed: string[] }> {
    const changed = await mapPaced(this.table.parts, ([index, part]) => {
      const oldPart = old.table.parts.get(index);
      const [before, after] = [oldPart && old.project(oldPart), this.project(part)];
      if (before?.hash === after.hash) return [];
      const isHeld = (id: string) => JSON.stringify(before?.rows.get(id)) === JSON.stringify(after.rows.get(id));
      return [...part.values()].filter(({ id }) => !isHeld(id));
    });
    return {
      rows: this.shown(inOrder(this.collection, changed.flat())),
      removed: inOrder(this.collection, old.table.rowsMissingFrom(this.table)).map(({ id }) => id),
    };
  }

  private shown(rows: readonly Row[]): Row[] {
    return rows.map((row) => {
      const part = this.table.partWith(row.id);
      return (part && this.project(part).rows.get(row.id)) ?? this.projector.project(row);
    });
  }

  private parts(): PublicPart[] {
    return [...this.table.parts.values()].map((part) => this.project(part));
  }

  private project(part: Part): PublicPart {
    return remembered(publicParts, part, this.projector, () => {
      const rows = [...part.values()].sort((a, b) => (a.id < b.id ? -1 : 1)).map(this.projector.project);
      const [hash, length] = [sha256(JSON.stringify(rows)), jsonLength(rows)];
      return { rows: new Map(rows.map((row) => [row.id, row])), hash, length };
    });
  }
}
