import { isAscii } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { StartupError } from '../core/errors';
import { fold } from '../core/text';
import { checkFileSize, readTables, type Sheet } from '../tables';

export interface TableOptions {
  sheet?: string;
  encoding?: string;
  type?: string;
  allSheets?: boolean;
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function readBytes(file: string): Promise<Buffer> {
  try {
    checkFileSize((await stat(file)).size);
    return await readFile(file);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw new StartupError(`${file} cannot be read: ${CAUSES[String(error.code)] ?? error.message}.`);
  }
}

/** Notes go to standard error, so that the output can be piped into a file. */
export function printNotes(notes: string[]): void {
  for (const note of notes) process.stderr.write(`${note}\n`);
}

/** A few bytes of another encoding can pass for UTF-8, so only ASCII and a byte order mark leave no doubt. */
export function aboutEncoding(bytes: Buffer, detected?: string | null): string[] {
  const isMarked = /^utf-(?:16|32)$/.test(detected ?? '') || bytes.toString('utf8', 0, 3) === '\uFEFF';
  if (!detected || isMarked || (detected === 'utf-8' && isAscii(bytes))) return [];
  return [`Read as ${detected}. If the text looks wrong, give --encoding.`];
}

/** The one sheet that is meant, or with `allSheets` every one that could be a table. */
export async function openSheets(file: string, options: TableOptions): Promise<[Sheet, ...Sheet[]]> {
  const { sheet: asked, encoding, allSheets } = options;
  const bytes = await readBytes(file);
  const workbook = await readTables(bytes, { fileName: file, encoding });
  const { sheets } = workbook;
  const names = sheets.map(({ name }) => name).join(', ');
  const sheet =
    asked === undefined
      ? (sheets.find(({ columns }) => columns.length > 1) ?? sheets[0])
      : sheets.find(({ name }) => fold(name).trim() === fold(asked).trim());
  if (sheets.length === 0) throw new StartupError(`${file} holds no table.`);
  if (!sheet) throw new StartupError(`${file} has no sheet "${asked}". It has: ${names}.`);

  if (asked === undefined && !allSheets && sheets.length > 1)
    printNotes([`Reading ${sheet.name}. Choose with --sheet from: ${names}.`]);
  if (!encoding) printNotes(aboutEncoding(bytes, workbook.encoding));
  const others = allSheets ? sheets.filter((other) => other !== sheet && other.columns.length > 1) : [];
  for (const { name, notes = [] } of [sheet, ...others])
    printNotes(notes.map(({ en }) => (allSheets ? `${name}: ${en}` : en)));
  return [sheet, ...others];
}
