import { isBlank } from '../cells';
import { isIdentifier, isTypeRow, isValueWord, isWord, type RowTraits } from './row-traits';

export interface Heading {
  header: RowTraits;
  types?: RowTraits;
  labels?: RowTraits;
  /** How many rows stand above the data. */
  size: number;
}

const MAX_ROWS_ABOVE = 30;
const ID_LABEL = /^(?:id|identifier|unique id|\p{sc=Han}*(?:编号|序号|主键|标识符?)|\p{sc=Han}+ ?id)$/iu;

const widthOf = ({ texts }: RowTraits) => texts.filter(Boolean).length;
const isNames = ({ distinct }: RowTraits) => distinct.every(isIdentifier);
/** Older Luban sheets mark the names and the labels alike, and a merged name makes the labels outnumber the names. */
const isMarkedNames = (row: RowTraits) => row.marker === '##' && row.distinct.length > 1 && isNames(row);

/** A row that starts with # can still be the header: "#,id,name", "#id,name" or "#note,id,name". */
function canBeHeader(row: RowTraits): boolean {
  if (row.distinct.length === 0 || isTypeRow(row, false)) return false;
  return !row.isComment || row.marker !== undefined || row.idColumn >= 0 || row.knownCount > 1;
}

/** Of two columns, the first may hold keys under a blank corner. Above the real header, the same row is a title. */
function namesSecondColumnOnly(row: RowTraits, [first, next, ...rest]: RowTraits[]): boolean {
  if (row !== first || row.marker || row.texts.length !== 2 || row.texts[0] || !next) return false;
  return [next, ...rest].every(({ texts }) => texts[0]) && wordsAboveValues(next, rest).length === 0;
}

/** The first row that spans the table: those above it are titles and comments. */
function findStart(rows: RowTraits[]): RowTraits | undefined {
  const top = rows.slice(0, MAX_ROWS_ABOVE).filter(canBeHeader);
  const widths = rows.filter((row) => !row.isComment).map(widthOf);
  const usualWidth = widths.sort((a, b) => a - b)[Math.floor(widths.length * 0.75)] ?? 1;
  const spans = (row: RowTraits) =>
    (row.distinct.length >= Math.min(2, usualWidth) && widthOf(row) * 2 > usualWidth) ||
    (usualWidth === 2 && namesSecondColumnOnly(row, rows));
  const isNamed = (row: RowTraits) =>
    row.distinct.length >= Math.min(2, usualWidth) && (row.idColumn >= 0 || row.knownCount * 2 > row.distinct.length);

  const first = top.find((row) => isNamed(row) || (spans(row) && (row.isAllWords || widthOf(row) >= usualWidth)));
  const named = top.find((row) => row.isAllWords && isNamed(row));
  if (!first) return top.find((row) => row.isAllWords);
  const marked = first.marker === '##' && top.slice(0, top.indexOf(first)).find(isMarkedNames);
  if (marked) return marked;
  if (isNamed(first)) return first;
  if (named && (!first.isAllWords || widthOf(named) > widthOf(first) || named.knownCount > first.knownCount + 1)) {
    return named;
  }
  return isWord(first.distinct[0]) ? first : undefined;
}

/** The columns in which this row has a word although the data below holds only numbers, dates or flags. */
function wordsAboveValues(row: RowTraits, below: RowTraits[]): string[] {
  const rest = below.filter(({ isComment }) => !isComment);
  const start = rest.findIndex(({ isAllWords }) => !isAllWords);
  if (start < 0 || start > 4) return [];
  return row.texts.filter((text, column) => {
    const cells = rest.slice(start).map((other) => other.row.cells[column]);
    return text !== '' && !cells.every(isBlank) && !cells.some(isWord);
  });
}

/** Such as "kg" and "$", above numbers only and with nothing in the table's first column. */
function isUnitRow(row: RowTraits, start: RowTraits, below: RowTraits[]): boolean {
  if (row.texts[start.texts.findIndex(Boolean)]) return false;
  if (row.distinct.some((text) => /^\P{L}*\p{Nd}/u.test(text) || isValueWord(text))) return false;
  return wordsAboveValues(row, below).length === widthOf(row);
}

/** Dropping a row of data is the worst mistake, so an unmarked row needs evidence that it describes the columns. */
function describesColumns(row: RowTraits, start: RowTraits, below: RowTraits[]): boolean {
  if (row.isComment || isTypeRow(row, true) || isUnitRow(row, start, below)) return true;
  if (!row.isAllWords) return false;
  if (row.knownCount > 1 && row.knownCount * 3 >= row.distinct.length * 2) return true;
  const [next, afterNext] = below;
  if (next && !next.isComment && isTypeRow(next, false)) return true;
  if (next?.isAllWords && afterNext && !afterNext.isComment && isTypeRow(afterNext, false)) return true;
  if (row.idColumn >= 0 && isNames(row) && !isNames(start)) return true;

  const underId = row.texts[start.idColumn] ?? '';
  if (ID_LABEL.test(underId) && underId !== start.texts[start.idColumn]) return true;
  const words = wordsAboveValues(row, below);
  if (words.length !== 1) return words.length > 1;
  return row.idColumn >= 0 || (isNames(start) && row.distinct.every((text) => /\p{sc=Han}/u.test(text)));
}

/** Expected names count most, and names as a programmer writes them more than labels. */
function rate(row: RowTraits): number {
  const { marker, knownCount, distinct, idColumn } = row;
  const names = distinct.filter(isIdentifier);
  const lowerCase = names.filter((name) => /^[a-z]/.test(name));
  const certainty =
    (marker === '##var' ? 1e8 : isMarkedNames(row) ? 1e7 : 0) + knownCount * 1000 + (idColumn >= 0 ? 2 : 0);
  return certainty + distinct.length + names.length + lowerCase.length / 1000;
}

/** Takes the top rows of a sheet. Undefined when they are data already. */
export function findHeading(
  rows: RowTraits[],
  isData: (row: RowTraits, start: RowTraits) => boolean,
): Heading | undefined {
  const start = rows.find(({ marker }) => marker === '##var') ?? findStart(rows);
  if (!start) return undefined;
  const from = rows.indexOf(start);
  const end = rows.findIndex(
    (row, index) => index > from && (isData(row, start) || !describesColumns(row, start, rows.slice(index + 1))),
  );
  const size = end < 0 ? rows.length : end;

  const rivals = rows.slice(from + 1, size).filter((row) => canBeHeader(row) && !isTypeRow(row, true));
  const header = rivals
    .filter((row) => row.isAllWords && (start.isComment || !row.isComment) && start.marker !== '##var')
    .reduce((best, row) => (rate(row) > rate(best) ? row : best), start);
  const others = rows.slice(0, size).filter((row) => row !== header);
  const types = others.find((row) => isTypeRow(row, true));
  const labels = others.find(
    (row) =>
      row !== types &&
      row.distinct.length * 2 > header.distinct.length &&
      row.distinct.length > 1 &&
      canBeHeader(row) &&
      row.isAllWords,
  );
  return { header, types, labels, size };
}
