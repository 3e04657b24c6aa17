import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from '../../../../core/json';
import { mapPaced } from '../../../../core/pace';
import { cellName, cellReader, isBlank, type Sheet, type SheetRow, type ValueOptions } from '../../../../tables';
import type { MatchedColumn } from './match-columns';
import { fieldReader, type FieldReader } from './read-values';
import { BASE_COLUMN, type Target } from './targets';

export interface CellProblem {
  /** Such as "C7". */
  cell: string;
  field: string;
  message: string;
  needs?: string;
}

/** One row of content, as a sheet has it. */
export interface SheetRecord {
  lines: [SheetRow, ...SheetRow[]];
  /** Only the fields that the sheet speaks of, and that could be read. */
  values: JsonObject;
  base?: string;
  problems: CellProblem[];
}

/** Turns the lines of a sheet into records, and finds the cell that a field came from. */
export class RecordReader {
  private readonly sources = new Map<string, { columns: MatchedColumn[]; read: FieldReader }>();
  /** For each object, the columns beneath it. The row itself is at "". */
  private readonly beneath = new Map<string, MatchedColumn[]>();

  constructor(
    private readonly sheet: Sheet,
    private readonly targets: Target[],
    private readonly columns: MatchedColumn[],
  ) {
    for (const { path } of targets)
      this.beneath.set(
        path,
        columns.filter(({ target }) => target?.path.startsWith(`${path}.`)),
      );
  }

  async read(options: ValueOptions): Promise<SheetRecord[]> {
    await mapPaced(this.targets, (target) => {
      const columns = this.columns.filter((column) => column.target === target);
      const cells = columns.flatMap(({ index }) => this.sheet.rows.map((row) => row.cells[index] ?? null));
      if (columns.length > 0)
        this.sources.set(target.path, { columns, read: fieldReader(target.field, cells, columns.length, options) });
    });
    const baseIndex = this.columns.findIndex(({ name }) => name === BASE_COLUMN);
    const readBase = cellReader('String', [], options);

    return mapPaced(this.groupLines(), (lines): SheetRecord => {
      const problems: CellProblem[] = [];
      const base = readBase(lines[0].cells[baseIndex] ?? null);
      const values = this.readObject('', lines, problems);
      return {
        lines,
        values,
        problems,
        base: 'value' in base && typeof base.value === 'string' ? base.value : undefined,
      };
    });
  }

  /** The cell of a path such as "questions.2.prompt". A field that has no column gets the row's number alone. */
  cellOf({ lines }: SheetRecord, path: string): string {
    let [prefix, line, column] = ['', lines[0], undefined as MatchedColumn | undefined];
    for (const step of path.split('.')) {
      const columns = this.sources.get(prefix)?.columns;
      if (!/^\d+$/.test(step)) prefix = prefix ? `${prefix}.${step}` : step;
      else if (columns) column = columns.filter(({ index }) => !isBlank(line.cells[index]))[Number(step)] ?? column;
      else line = this.itemLines(prefix, lines)[Number(step)] ?? line;
      if (!/^\d+$/.test(step))
        column = this.sources.get(prefix)?.columns[0] ?? this.beneath.get(prefix)?.[0] ?? (columns && column);
    }
    return placeOf(line, column);
  }

  /** A line continues the one above when it says nothing new outside the columns of nested items. */
  private groupLines(): SheetRecord['lines'][] {
    const own = this.columns.filter(({ target }) => target && !target.perLine);
    const hasItems = this.columns.some(({ target }) => target?.perLine);
    const groups: SheetRecord['lines'][] = [];
    for (const line of this.sheet.rows) {
      const group = groups.at(-1);
      const repeats = ({ index }: MatchedColumn) =>
        isBlank(line.cells[index]) || isDeepStrictEqual(line.cells[index], group?.[0].cells[index]);
      if (group && hasItems && own.every(repeats)) group.push(line);
      else if (this.columns.some(({ target, index }) => target && !isBlank(line.cells[index]))) groups.push([line]);
    }
    return groups;
  }

  private itemLines(path: string, lines: SheetRow[]): SheetRow[] {
    return lines.filter((line) => this.beneath.get(path)?.some(({ index }) => !isBlank(line.cells[index])));
  }

  private readObject(prefix: string, lines: SheetRecord['lines'], problems: CellProblem[]): JsonObject {
    const values: JsonObject = {};
    for (const { path, field, perLine } of this.targets) {
      if (path !== prefix + field.name) continue;
      const source = this.sources.get(path);
      if (source) {
        const cells = source.columns.map(({ index }) => lines[0].cells[index]);
        if (cells.every((cell) => cell === undefined)) continue;
        const reading = source.read(
          cells.map((cell) => (typeof cell === 'string' && isBlank(cell) ? null : (cell ?? null))),
        );
        if ('value' in reading) values[field.name] = reading.value;
        else
          problems.push({
            cell: placeOf(lines[0], source.columns[reading.at ?? 0]),
            field: path,
            message: reading.problem,
            needs: reading.needs,
          });
      } else if (this.beneath.get(path)?.length) {
        const filled = this.itemLines(path, lines);
        const read = (from: SheetRecord['lines']) => this.readObject(`${path}.`, from, problems);
        // Outside a list, blank columns may be only part of the object; merging decides whether any of it is left.
        if (!field.list) values[field.name] = perLine && filled.length === 0 && !field.required ? null : read(lines);
        else values[field.name] = filled.length > 0 || field.required ? filled.map((line) => read([line])) : null;
      }
    }
    return values;
  }
}

function placeOf(line: SheetRow, column?: MatchedColumn): string {
  return column ? cellName(column, line) : `row ${line.number}`;
}
