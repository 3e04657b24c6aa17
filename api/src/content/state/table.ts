import type { Row } from '../model/types';

/** Some rows of a table, by id. It never changes, so what is worked out from it can be kept with it. */
export type Part = ReadonlyMap<string, Row>;

/** One of 256, by FNV-1a. The hash of a release depends on it. */
function partOf(id: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < id.length; index++) hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 16)) & 255;
}

/** Rows by id, in no order. A changed table shares every part that the change left alone. */
export class Table {
  static readonly EMPTY = new Table(new Map());
  readonly size: number;

  private constructor(readonly parts: ReadonlyMap<number, Part>) {
    this.size = [...parts.values()].reduce((sum, part) => sum + part.size, 0);
  }

  get(id: string): Row | undefined {
    return this.partWith(id)?.get(id);
  }

  partWith(id: string): Part | undefined {
    return this.parts.get(partOf(id));
  }

  has(id: string): boolean {
    return this.get(id) !== undefined;
  }

  values(): Row[] {
    const rows: Row[] = [];
    for (const part of this.parts.values()) for (const row of part.values()) rows.push(row);
    return rows;
  }

  /** Null removes a row. */
  with(writes: Iterable<readonly [id: string, row: Row | null]>): Table {
    const copies = new Map<number, Map<string, Row>>();
    for (const [id, row] of writes) {
      const index = partOf(id);
      const part = copies.get(index) ?? new Map(this.parts.get(index));
      copies.set(index, part);
      if (row) part.set(id, row);
      else part.delete(id);
    }
    if (copies.size === 0) return this;
    const parts = new Map<number, Part>([...this.parts, ...copies]);
    return new Table(new Map([...parts].filter(([, part]) => part.size > 0)));
  }

  /** `convert` keeps the ids. */
  map(convert: (part: Part) => Part): Table {
    return new Table(new Map([...this.parts].map(([index, part]) => [index, convert(part)])));
  }

  /** The rows that `other` lacks, or holds as another object. */
  rowsNotIn(other: Table): Row[] {
    return [...this.parts].flatMap(([index, part]) => {
      const theirs = other.parts.get(index);
      return part === theirs ? [] : [...part.values()].filter((row) => theirs?.get(row.id) !== row);
    });
  }

  rowsMissingFrom(other: Table): Row[] {
    return this.rowsNotIn(other).filter(({ id }) => !other.has(id));
  }
}
