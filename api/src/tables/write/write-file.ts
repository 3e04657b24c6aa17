import { stringify } from 'csv-stringify/sync';
import { say } from '../../core/messages';
import { isBlank } from '../cells';
import { escapeField } from '../csv-escape';
import { layOut, VERBATIM_COLUMN } from '../layout/lay-out';
import { badFile, Budget } from '../limits';
import type { SheetToWrite } from '../types';

/** Exports may be larger than what can be imported. */
class Unlimited extends Budget {
  override addCells(): void {}
}

/** Adds the column that turns off header and comment detection, if that would mistake one of these rows. */
function protectRows(sheet: SheetToWrite): SheetToWrite {
  const rows = [sheet.columns, ...sheet.rows]
    .map((values, index) => ({
      number: index + 1,
      cells: values.map((value) => (value === null ? null : String(value))),
    }))
    .filter(({ cells }) => !cells.every(isBlank));
  const isReadWhole = (knownNames: string[]) => {
    const read = layOut({ name: sheet.name, rows }, new Unlimited(), knownNames);
    return read.rows.length === rows.length - 1;
  };
  if (isReadWhole([]) && isReadWhole(sheet.columns)) return sheet;
  return { ...sheet, columns: [...sheet.columns, VERBATIM_COLUMN], rows: sheet.rows.map((row) => [...row, null]) };
}

function writeCsv({ columns, rows }: SheetToWrite): Buffer {
  const csv = stringify([columns, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    // A spreadsheet may also split at these, and what follows one would then start a cell of its own.
    quoted_match: /[\r\n\t;|]|^\s/,
    // The library's own formula escape cannot be undone: it writes =x and '=x alike.
    cast: { string: escapeField, boolean: String },
  });
  return Buffer.from(csv);
}

export async function writeFile(sheets: SheetToWrite[], format: 'xlsx' | 'csv'): Promise<Buffer> {
  if (format === 'xlsx') return (await import('./xlsx')).writeXlsx(sheets.map(protectRows));
  const [sheet, ...others] = sheets;
  if (!sheet || others.length > 0) throw badFile(say('csvHoldsOneTable'));
  return writeCsv(protectRows(sheet));
}
