import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';

interface Table {
  columns: unknown[];
  rows: unknown[];
}

/** A thread takes in a message in one go, so rows cross as bytes and are rebuilt a chunk at a time. */
export interface Packed<Sheet extends Table> {
  sheet: Sheet;
  chunks: Uint8Array[];
}

const CELLS_PER_CHUNK = 10_000;

export async function packSheets<Sheet extends Table>(sheets: Sheet[]): Promise<Packed<Sheet>[]> {
  const packed: Packed<Sheet>[] = [];
  for (const sheet of sheets) {
    const step = Math.ceil(CELLS_PER_CHUNK / (sheet.columns.length + 1));
    const chunks: Uint8Array[] = [];
    for (let start = 0; start < sheet.rows.length; start += step) {
      chunks.push(serialize(sheet.rows.slice(start, start + step)));
      await yieldToRequests();
    }
    packed.push({ sheet: { ...sheet, rows: [] }, chunks });
  }
  return packed;
}

export async function unpackSheets<Sheet extends Table>(packed: Packed<Sheet>[]): Promise<Sheet[]> {
  for (const { sheet, chunks } of packed) {
    for (const chunk of chunks) {
      sheet.rows.push(...(deserialize(chunk) as unknown[]));
      await yieldToRequests();
    }
  }
  return packed.map(({ sheet }) => sheet);
}
