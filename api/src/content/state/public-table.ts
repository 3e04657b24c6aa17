import { sha256 } from '../../core/crypto';
import { jsonLength, noteLength } from '../../core/json';
import { mapPaced } from '../../core/pace';
import type { CollectionSpec, Row } from '../model/types';
import type { Content } from './content';
import { projectorOf, type Projector } from './projection';
import { inOrder, sortedRows } from './sorted-rows';
import type { Part, Table } from './table';

interface PublicPart {
  variant: string;
  rows: Map<string, Row>;
  hash: string;
  length: number;
}

const publicParts = new WeakMap<Part, PublicPart>();
const publicTables = new WeakMap<Table, PublicTable>();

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

  static of(content: Content, collection: CollectionSpec): PublicTable {
    const [{ table }, projector] = [content.served(collection.plural), projectorOf(content, collection)];
    const known = publicTables.get(table);
    if (known?.collection === collection && known.projector.variant === projector.variant) return known;
    const made = new PublicTable(collection, table, projector);
    publicTables.set(table, made);
    return made;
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
    const { variant, project } = this.projector;
    const known = publicParts.get(part);
    if (known?.variant === variant) return known;
    const rows = [...part.values()].sort((a, b) => (a.id < b.id ? -1 : 1)).map(project);
    const [hash, length] = [sha256(JSON.stringify(rows)), jsonLength(rows)];
    const made = { variant, rows: new Map(rows.map((row) => [row.id, row])), hash, length };
    publicParts.set(part, made);
    return made;
  }
}
