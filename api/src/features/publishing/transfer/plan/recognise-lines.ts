import { Pairing } from '../../../../../../common/merge';
import { editableFields, isGeneratedId, pickFields, type CollectionSpec, type Row } from '../../../../content';
import { mapPaced } from '../../../../core/pace';
import { asInSheet, lineNoteOf, loosen, type LineNote } from '../base-stamp';
import type { SheetRecord } from '../sheets/read-records';

/** A record with neither id nor key, and the row that it would add. */
export interface TypedLine {
  record: SheetRecord;
  row: Row;
  note: LineNote;
}

export interface Recognised {
  row: Row;
  /** Otherwise the operator is asked. */
  isCertain: boolean;
}

/** Finds the rows that these lines added when their file was imported before. `free` is in the table's order. */
export async function recogniseLines(collection: CollectionSpec, lines: TypedLine[], free: readonly Row[]) {
  const found = new Map<SheetRecord, Recognised>();
  const candidates = free.filter(({ id }) => isGeneratedId(id));
  if (candidates.length === 0) return found;
  const taken = new Set<Row>();
  function take(line: TypedLine, row: Row | undefined, isCertain: boolean): void {
    if (!row || taken.has(row) || found.has(line.record)) return;
    found.set(line.record, { row, isCertain });
    taken.add(row);
  }
  async function takeEqual(
    ofRow: (row: Row) => string | undefined,
    ofLine: (line: TypedLine) => string,
    isCertain: boolean,
  ) {
    const rows = new Map<string | undefined, Row[]>();
    await mapPaced(candidates.filter((row) => !taken.has(row)).reverse(), (row) => {
      const key = ofRow(row);
      if (!rows.get(key)?.push(row)) rows.set(key, [row]);
    });
    await mapPaced(lines, (line) => found.has(line.record) || take(line, rows.get(ofLine(line))?.pop(), isCertain));
  }

  const given = editableFields(collection).filter(({ name }) => lines.some(({ record }) => name in record.values));
  const cellsOf = (row: Row) => given.map((field) => asInSheet(field, row[field.name]));
  // Of several equal lines, one that has not moved keeps its row.
  const withNumber = (note?: LineNote) => `${note?.number} ${note?.content}`;
  await takeEqual(
    (row) => withNumber(lineNoteOf(row)),
    ({ note }) => withNumber(note),
    true,
  );
  await takeEqual(
    (row) => lineNoteOf(row)?.content,
    ({ note }) => note.content,
    true,
  );
  await takeEqual(
    (row) => cellsOf(row).join(),
    ({ row }) => cellsOf(row).join(),
    true,
  );

  // A file is known by its name, and better by the lines that it still has.
  const proven = new Set([...taken].map((row) => lineNoteOf(row)?.file).filter(Boolean));
  const files = new Set([...proven, lines[0]?.note.file]);
  const numberOf = (row: Row) => (collection.keepsFileOrder ? 0 : (lineNoteOf(row)?.number ?? 0));
  const earlier = candidates
    .filter((row) => files.has(lineNoteOf(row)?.file))
    .sort((a, b) => numberOf(a) - numberOf(b));
  const names = given.map(({ name }) => name);
  const shown = (row: Row) => (taken.has(row) ? row.id : loosen(pickFields(row, names)));
  const now = lines.map(({ record, row }) => shown(found.get(record)?.row ?? row));
  const { places } = new Pairing(earlier.map(shown), now).byEquality().byTexts().byPosition();

  const title = given.find(({ name }) => name === collection.title);
  const titleOf = (row: Row) => (title ? asInSheet(title, row[title.name]) : 'null');
  for (const [at, line] of lines.entries()) {
    const row = earlier[places[at] ?? -1];
    if (!row || found.has(line.record)) continue;
    const cells = cellsOf(line.row);
    const isAlike = 2 * cellsOf(row).filter((cell, index) => cell === cells[index]).length >= cells.length;
    const isProven = proven.has(lineNoteOf(row)?.file);
    const keepsTitle = titleOf(row) !== 'null' && titleOf(row) === titleOf(line.row);
    if (keepsTitle || isProven || isAlike) take(line, row, keepsTitle || (isProven && isAlike));
  }

  const titles = new Map<string, number>();
  for (const row of candidates) titles.set(titleOf(row), (titles.get(titleOf(row)) ?? 0) + 1);
  const ownTitle = (row: Row) => (titleOf(row) !== 'null' && titles.get(titleOf(row)) === 1 ? titleOf(row) : undefined);
  await takeEqual(ownTitle, ({ row }) => titleOf(row), false);
  return found;
}
