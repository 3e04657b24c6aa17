import { parse } from 'node:path';
import { say } from '../../core/messages';
import { cleanText } from '../cells';
import { layOut } from '../layout/lay-out';
import { badFile, Budget, MAX_ROWS, tooMany } from '../limits';
import type { ReadOptions, Workbook } from '../types';
import { readDelimited } from './delimited';
import { readJson } from './json';
import { isZip, refuseOtherText } from './other-formats';
import { readTextFile } from './text-file';

/** Text that was copied from a chat or a wiki page may still be in its Markdown code fence. */
function withoutFence(text: string): string {
  const opening = /^\s*```\w*(?=[\r\n])/.exec(text)?.[0];
  return opening && text.trimEnd().endsWith('```') ? text.trimEnd().slice(opening.length, -3) : text;
}

async function readByContent(bytes: Buffer, options: ReadOptions): Promise<Workbook> {
  const budget = new Budget();
  const { fileName, knownNames } = options;
  if (isZip(bytes)) {
    const { readWorkbook } = await import('./xlsx/workbook');
    const grids = await readWorkbook(bytes, budget);
    return { format: 'xlsx', sheets: grids.map((grid) => layOut(grid, budget, knownNames)) };
  }
  const { text: decoded, encoding } = readTextFile(bytes, options.encoding);
  const text = withoutFence(decoded);
  refuseOtherText(text);

  const name = cleanText(parse(fileName).name);
  const sheets = readJson(text, { name, budget, ...options });
  if (sheets) return { format: 'json', encoding, sheets };
  const grid = { name, ...readDelimited(cleanText(text), budget) };
  return { format: 'text', encoding, sheets: [layOut(grid, budget, knownNames)] };
}

export async function readFile(bytes: Buffer, options: ReadOptions): Promise<Workbook> {
  const workbook = await readByContent(bytes, options);
  if (workbook.sheets.reduce((sum, { rows }) => sum + rows.length, 0) > MAX_ROWS)
    throw tooMany(MAX_ROWS, say('unitRows'));
  if (workbook.format === 'json') return workbook;

  const sheets = workbook.sheets.filter(({ columns, notes }) => columns.length > 0 || notes);
  if (sheets.length === 0) throw badFile(say('fileEmpty'));
  if (sheets.every(({ columns }) => columns.length === 0)) {
    throw badFile(say('noHeader'));
  }
  return { ...workbook, sheets };
}
