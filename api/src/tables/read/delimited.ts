import { CsvError, parse, type InfoRecord } from 'csv-parse/sync';
import { say } from '../../core/messages';
import { cellOfField } from '../csv-escape';
import { badFile, MAX_COLUMNS, MAX_ROWS, tooMany, type Budget } from '../limits';
import type { GridRow } from '../types';
import { detectDelimiter } from './delimiter';

/** A spreadsheet may save blank cells up to the edge of its sheet. */
const SHEET_EDGE = { columns: 16_384, rows: 1_048_576 };
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i;

function unclosedQuote(number: number): Error {
  return badFile(say('quoteNotClosed', { number }));
}

/** A quote in the middle of text is let through, but not an open one that has swallowed the following rows. */
function swallowedRows(field: string, text: string): boolean {
  return field.startsWith('"') && /[\r\n]/.test(field) && !text.includes(`"${field.replaceAll('"', '""')}"`);
}

/** Spaces between a closing quote and the delimiter would make the quotes part of the text. */
function withoutPadding(text: string, delimiter: string): string {
  if (!text.includes('" ')) return text;
  const mark = `\\u{${delimiter.charCodeAt(0).toString(16)}}`;
  const quotedField = new RegExp(`((?:^|${mark}) *"[^"]*(?:""[^"]*)*")(?: +(?=${mark}|$))?`, 'gmu');
  return text.replace(quotedField, '$1');
}

export function readDelimited(content: string, budget: Budget): { rows: GridRow[]; delimiter: string } {
  const declared = SEPARATOR_LINE.exec(content);
  const text = content.slice(declared?.[0].length);
  const delimiter = declared?.[1] ?? detectDelimiter(text);
  if (text.includes(delimiter.repeat(SHEET_EDGE.columns))) throw tooMany(MAX_COLUMNS, say('unitColumns'));
  const rows: GridRow[] = [];
  let records = 0;

  const addRow = (fields: string[], info: InfoRecord) => {
    const number = ++records + info.empty_lines;
    if (number > SHEET_EDGE.rows) throw tooMany(MAX_ROWS, say('unitRows'));
    if (fields.some((field) => swallowedRows(field, text))) throw unclosedQuote(number);
    const cells = fields.map(cellOfField);
    if (cells.every((cell) => cell === null)) return null;
    budget.addRow(cells.findLastIndex((cell) => cell !== null) + 1);
    rows.push({ number, cells });
    return null;
  };
  const options = {
    delimiter,
    record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_empty_lines: true,
    on_record: addRow,
  };
  try {
    parse(withoutPadding(text, delimiter), options);
  } catch (error) {
    if (error instanceof RangeError) throw badFile(say('quotedCellTooLong'));
    throw error instanceof CsvError ? unclosedQuote(records + Number(error.empty_lines) + 1) : error;
  }
  return { rows, delimiter };
}
