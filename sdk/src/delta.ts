interface Row {
  id: string;
  sortOrder?: unknown;
}

export interface Snapshot {
  version: number;
  hash: string;
  full: boolean;
  tables: Record<string, Row[]>;
  removed: Record<string, string[] | undefined>;
}

const compareText = (a: string, b: string) => Number(a > b) - Number(a < b);

/** The server's order for a table that is declared by `sortOrder`, or with no order. */
function compare(a: Row, b: Row): number {
  const first =
    typeof a.sortOrder === 'number' && typeof b.sortOrder === 'number'
      ? a.sortOrder - b.sortOrder
      : compareText(a.id.toLowerCase(), b.id.toLowerCase());
  return first || compareText(a.id, b.id);
}

const isInOrder = (rows: Row[]) => rows.every((row, at) => compare(rows[at - 1] ?? row, row) <= 0);

/** Undefined when only the server can put the rows in order. A table that has not changed keeps its identity. */
export function applyDelta(held: Snapshot['tables'], delta: Snapshot): Snapshot['tables'] | undefined {
  const tables: Snapshot['tables'] = {};
  for (const [name, changed] of Object.entries(delta.tables)) {
    const rows = held[name];
    if (!rows || (changed.length > 0 && !isInOrder(rows))) return undefined;
    const gone = new Set(changed.map(({ id }) => id).concat(delta.removed[name] ?? []));
    const next = gone.size === 0 ? rows : rows.filter(({ id }) => !gone.has(id)).concat(changed);
    tables[name] = changed.length > 0 ? next.sort(compare) : next;
  }
  return tables;
}
