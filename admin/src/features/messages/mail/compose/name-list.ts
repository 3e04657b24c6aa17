import Papa from 'papaparse';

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
  cell
    .trim()
    .replace(/^'(?=[=+@-])/, '')
    .replace(/^=?"(.*)"$/, '$1')
    .trim();

function rowsOf(text: string): string[][] {
  const lines = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^sep=.\n/, '');
  const options = {
    newline: '\n',
    skipEmptyLines: 'greedy',
    delimitersToGuess: [',', '\t', ';'],
  } satisfies Papa.ParseConfig;
  const { data, errors } = Papa.parse<string[]>(lines, options);
  // A quote that is never closed would swallow every line after it.
  const rows = errors.some(({ type }) => type === 'Quotes')
    ? Papa.parse<string[]>(lines, { ...options, quoteChar: '\0' }).data
    : data;
  return rows.map((row) => row.map(plain));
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
