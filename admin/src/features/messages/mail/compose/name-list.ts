import { parseRows, unescapeFormula } from '../../../../ui/delimited-text';

/** Best first: an export of characters has both `id` and `accountId`, and a guest has no username. */
const HEADINGS = [
  ...['accountid', 'playerid', 'userid', '账号id', '玩家id', '用户id', 'id', 'supportcode', '客服码'],
  ...['username', 'usernames', '用户名', 'account', '账号', 'player', 'players', '玩家', 'user', 'name', 'names'],
];
const SEPARATORS = /[\n\t,;，；、]/;
const LONGEST_NAME = 200;

export interface NameList {
  text: string;
  /** What the operator chose in place of the guess. A null column means all of them. */
  column?: number | null;
  hasHeader?: boolean;
}

/** Undoes what spreadsheets and exports add to keep a cell from being a formula or a number. */
const plain = (cell: string) =>
  unescapeFormula(cell.trim())
    .replace(/^=?"(.*)"$/, '$1')
    .trim();

/** Of those that split the first row, the one that gives most rows as many cells. */
function delimiterOf(text: string): string {
  const sample = text.slice(0, 10_000);
  const rated = [',', '\t', ';'].map((delimiter) => {
    const [width = 0, ...others] = parseRows(sample, { delimiter, skip_empty_lines: true }).map(({ length }) => length);
    return { delimiter, agreeing: width > 1 ? others.filter((other) => other === width).length : -1 };
  });
  return rated.reduce((best, next) => (next.agreeing > best.agreeing ? next : best)).delimiter;
}

function rowsOf(text: string): string[][] {
  const lines = text.replace(/^\uFEFF?(sep=.(\r\n?|\n))?/, '');
  return parseRows(lines, { delimiter: delimiterOf(lines), skip_records_with_empty_values: true }).map((row) =>
    row.map(plain),
  );
}

function guessColumn(rows: string[][]) {
  const [first = []] = rows;
  const headings = first.map((cell) => cell.toLowerCase().replace(/[\s_-]/g, ''));
  const heading = rows.length > 1 ? HEADINGS.find((name) => headings.includes(name)) : undefined;
  if (heading) return { column: headings.indexOf(heading), hasHeader: true };
  return { column: null, hasHeader: false };
}

/** A row with nothing in the chosen column is kept whole, with its number, so that it comes back as an unknown name. */
export function readNames({ text, ...chosen }: NameList) {
  const rows = rowsOf(text);
  const { column, hasHeader } = { ...guessColumn(rows), ...chosen };
  const firstRow = rows[0] ?? [];
  const only = firstRow.length > 1 && column !== null && column < firstRow.length ? column : null;
  const cells = rows.flatMap((row, at) => {
    if (hasHeader && at === 0) return [];
    if (only === null) return row.flatMap((cell) => cell.split(SEPARATORS)).map(plain);
    return row[only] || `${row.join(',')} (#${at + 1})`;
  });
  const names = [...new Set(cells.filter(Boolean).map((name) => name.slice(0, LONGEST_NAME)))];
  return { names, column: only, hasHeader, firstRow, rowCount: rows.length };
}
