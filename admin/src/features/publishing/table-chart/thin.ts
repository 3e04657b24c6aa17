export interface NumberColumn {
  draft: (number | null)[];
  live: (number | null)[] | null;
}

const STRETCHES = 200;

function best(rows: number[], scoreOf: (row: number) => number | null): number[] {
  let found: number[] = [];
  let highest = -Infinity;
  for (const row of rows) {
    const score = scoreOf(row);
    if (score !== null && score > highest) [found, highest] = [[row], score];
  }
  return found;
}

function notable(rows: number[], { draft, live }: NumberColumn): number[] {
  const signed = (sign: number) => (row: number) => (typeof draft[row] === 'number' ? sign * draft[row] : null);
  const change = (row: number) => Math.abs((draft[row] ?? 0) - (live?.[row] ?? 0)) || null;
  return [...best(rows, signed(1)), ...best(rows, signed(-1)), ...(live ? best(rows, change) : [])];
}

/** The rows worth drawing. An outlier or an edit is what people look for, so neither may fall between samples. */
export function thin(rows: number[], columns: NumberColumn[]): number[] {
  if (rows.length <= 3 * STRETCHES) return rows;
  const size = Math.ceil(rows.length / STRETCHES);
  const kept = new Set<number>();
  for (let start = 0; start < rows.length; start += size) {
    const stretch = rows.slice(start, start + size);
    for (const row of columns.flatMap((column) => notable(stretch, column))) kept.add(row);
  }
  return rows.filter((row) => kept.has(row));
}
