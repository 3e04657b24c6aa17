import { Message } from '../core/messages';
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

/** The text of a file in any encoding that `readTables` tells. Refuses one that is not text. */
export function readText(bytes: Buffer): Promise<string> {
  return runInWorker('text', { bytes });
}

/** Writes a file that `readTables` reads back unchanged. A CSV file holds one sheet. */
export async function writeTables(sheets: SheetToWrite[], format: 'xlsx' | 'csv'): Promise<Buffer> {
  return Buffer.from(await runInWorker('write', { sheets: await packSheets(sheets), format }));
}
