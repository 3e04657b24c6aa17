import { CsvError, parse, type Options } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';

/** What a spreadsheet would run. A negative number is no formula. */
const FORMULA = /^(?!-\d[\d.]*$)[=+\-@]/;

const escapeFormula = (cell: string) => (FORMULA.test(cell) ? `'${cell}` : cell);
export const unescapeFormula = (cell: string) =>
  cell[0] === "'" && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;

export const formatRows = (rows: string[][], delimiter: string) =>
  stringify(rows, {
    delimiter,
    eof: false,
    record_delimiter: 'windows',
    quoted_match: /^'|[\r\n]/,
    cast: { string: escapeFormula },
  });

/** Text whose quotes do not pair up, such as `"Hi" she said`, is read with its quotes as they stand. */
export function parseRows(text: string, options: Options): string[][] {
  const lines = text.replace(/\r\n?/g, '\n');
  const all = { record_delimiter: '\n', relax_column_count: true, relax_quotes: true, ...options };
  try {
    return parse(lines, all);
  } catch (error) {
    if (error instanceof CsvError) return parse(lines, { ...all, quote: false });
    throw error;
  }
}
