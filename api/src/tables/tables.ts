import { Message } from '../core/messages';
import type { InferredTable, InferRequest } from './infer/infer-collections';
import { checkFileSize } from './limits';
import type { ReadOptions, SheetToWrite, Workbook } from './types';
import { packSheets, unpackSheets } from './worker/chunks';
import { runInWorker } from './worker/run-in-worker';

/** Reads a CSV, TSV, XLSX or JSON file, told apart by content. Refuses one that it cannot read, naming the cause. */
export async function readTables(bytes: Buffer, options: ReadOptions): Promise<Workbook> {
  checkFileSize(bytes.length);
  const workbook = await runInWorker('read', { bytes, options });
  const sheets = await unpackSheets(workbook.sheets);
  for (const sheet of sheets) sheet.notes &&= sheet.notes.map((note) => Message.revive(note));
  return { ...workbook, sheets };
}

/** Reads the file again in the thread, since trying every type on every cell would hold up the game. */
export async function inferFromFile(
  bytes: Buffer,
  options: ReadOptions,
  request: InferRequest,
): Promise<InferredTable[]> {
  const tables = await runInWorker('infer', { bytes, options, request });
  return tables.map((table) => ({ ...table, notes: table.notes.map((note) => Message.revive(note)) }));
}

/** The text of a file in any encoding that `readTables` tells. Refuses one that is not text. */
export function readText(bytes: Buffer): Promise<string> {
  return runInWorker('text', { bytes });
}

/** Writes a file that `readTables` reads back unchanged. A CSV file holds one sheet. */
export async function writeTables(sheets: SheetToWrite[], format: 'xlsx' | 'csv'): Promise<Buffer> {
  return Buffer.from(await runInWorker('write', { sheets: await packSheets(sheets), format }));
}
