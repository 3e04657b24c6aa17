import type { JsonObject } from '../../../../core/json';
import type { Message } from '../../../../core/messages';
import { mapPaced } from '../../../../core/pace';
import { cellName, cellReader, isBlank, type Sheet, type SheetRow } from '../../../../tables';
import { firstOptionOf, readChoice } from './choice-columns';
import { groupLines, type Lines } from './group-lines';
import type { MatchedColumn } from './match-columns';
import { fieldReader, type FieldOptions, type FieldReader } from './read-values';
import { BASE_COLUMN, type Target } from './targets';

export interface CellProblem {
  /** Such as "C7". */
  cell: string;
  field: string;
  message: Message;
  needs?: string;
}

/** One row of content, as a sheet has it. */
export interface SheetRecord {
  lines: Lines;
  /** Only the fields that the sheet speaks of, and that could be read. */
  values: JsonObject;
  base?: string;
  problems: CellProblem[];
}

/** Where one object stands: on a line, and there in the columns of one item number, or in those without any. */
interface Slot {
  line: SheetRow;
  position?: number;
}

/** The columns that hold one field in one slot. */
interface Source {
  columns: MatchedColumn[];
  read: FieldReader;
  /** Of a choice. */
  firstOption?: number;
}

type ByPosition<Value> = Map<number | undefined, Value>;

function byPosition(columns: MatchedColumn[]): ByPosition<MatchedColumn[]> {
  const groups: ByPosition<MatchedColumn[]> = new Map();
  for (const column of columns.toSorted((a, b) => (a.position ?? -1) - (b.position ?? -1))) {
    groups.set(column.position, [...(groups.get(column.position) ?? []), column]);
  }
  return groups;
}

/** Turns the lines of a sheet into records, and finds the cell that a field came from. */
export class RecordReader {
  private readonly sources = new Map<string, ByPosition<Source>>();
  /** For each object, the columns beneath it. */
  private readonly beneath = new Map<string, ByPosition<MatchedColumn[]>>();
  private readonly fields = new Map<string, Target[]>();

  constructor(
    private readonly sheet: Sheet,
    private readonly targets: Target[],
    private readonly columns: MatchedColumn[],
  ) {
    for (const { path } of targets)
      this.beneath.set(path, byPosition(columns.filter(({ target }) => target?.path.startsWith(`${path}.`))));
  }

  async read(options: FieldOptions): Promise<SheetRecord[]> {
    await mapPaced(this.targets, (target) => this.sources.set(target.path, this.sourcesOf(target, options)));
    const baseIndex = this.columns.findIndex(({ name }) => name === BASE_COLUMN);
    const readBase = cellReader('String', [], options);

    return mapPaced(groupLines(this.sheet.rows, this.columns), (lines): SheetRecord => {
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
    const steps = path.split('.');
    let prefix = '';
    let slot: Slot = { line: lines[0] };
    for (const [at, step] of steps.entries()) {
      if (/^\d+$/.test(step)) slot = this.itemSlots(prefix, lines)[Number(step)] ?? slot;
      else prefix = prefix ? `${prefix}.${step}` : step;
      const { line, position } = slot;
      const columns = this.sources.get(prefix)?.get(position)?.columns;
      const filled = columns?.filter(({ index }) => !isBlank(line.cells[index]));
      if (columns) return placeOf(line, filled?.[Number(steps[at + 1])] ?? columns[0]);
    }
    const beneath = this.beneath.get(prefix);
    return placeOf(slot.line, (beneath?.get(slot.position) ?? [...(beneath?.values() ?? [])][0])?.[0]);
  }

  /** The items of a list share their conventions, such as the date order, if they take as many columns each. */
  private sourcesOf(target: Target, options: FieldOptions): ByPosition<Source> {
    const { field } = target;
    const groups = [...byPosition(this.columns.filter((column) => column.target === target))];
    const sources: ByPosition<Source> = new Map();
    for (const width of new Set(groups.map(([, columns]) => columns.length))) {
      const alike = groups.filter(([, columns]) => columns.length === width);
      const cells = alike
        .flatMap(([, columns]) => columns)
        .flatMap(({ index }) => this.sheet.rows.map((row) => row.cells[index] ?? null));
      const read = fieldReader(field, cells, width, options);
      for (const [position, columns] of alike) {
        const firstOption = field.indexInto && columns[0] ? firstOptionOf(columns[0], field, cells) : undefined;
        sources.set(position, { columns, read, firstOption });
      }
    }
    return sources;
  }

  private isFilled(path: string, { line, position }: Slot): boolean {
    const columns = this.beneath.get(path)?.get(position) ?? [];
    return columns.some(({ index }) => !isBlank(line.cells[index]));
  }

  /** The items of a list of objects: one for each line, then one for each number in the headers. */
  private itemSlots(path: string, lines: SheetRecord['lines']): Slot[] {
    return [...(this.beneath.get(path)?.keys() ?? [])]
      .flatMap((position) => (position === undefined ? lines : [lines[0]]).map((line) => ({ line, position })))
      .filter((slot) => this.isFilled(path, slot));
  }

  private readObject(
    prefix: string,
    lines: SheetRecord['lines'],
    problems: CellProblem[],
    slot: Slot = { line: lines[0] },
  ): JsonObject {
    const values: JsonObject = {};
    for (const { path, field, perLine } of this.fieldsUnder(prefix)) {
      const source = this.sources.get(path)?.get(slot.position);
      if (source) {
        const cells = source.columns.map(({ index }) => slot.line.cells[index]);
        if (cells.every((cell) => cell === undefined)) continue;
        const written = source.read(
          cells.map((cell) => (typeof cell === 'string' && isBlank(cell) ? null : (cell ?? null))),
        );
        const reading =
          field.indexInto && 'value' in written
            ? readChoice(written.value, source.firstOption, field, values[field.indexInto])
            : written;
        if ('value' in reading) values[field.name] = reading.value;
        else
          problems.push({
            cell: placeOf(slot.line, source.columns[written.at ?? 0]),
            field: path,
            message: reading.problem,
            needs: reading.needs,
          });
      } else if (this.beneath.get(path)?.size) {
        const read = (from: Slot) => this.readObject(`${path}.`, lines, problems, from);
        const items = field.list ? this.itemSlots(path, lines) : [];
        // Outside a list, blank columns may be only part of the object; merging decides whether any of it is left.
        if (!field.list)
          values[field.name] = perLine && !field.required && !this.isFilled(path, slot) ? null : read(slot);
        else values[field.name] = items.length > 0 || field.required ? items.map(read) : null;
      }
    }
    return values;
  }

  /** A choice comes after the options that it counts. */
  private fieldsUnder(prefix: string): Target[] {
    const known = this.fields.get(prefix);
    if (known) return known;
    const fields = this.targets
      .filter(({ path, field }) => path === prefix + field.name)
      .toSorted((a, b) => Number(Boolean(a.field.indexInto)) - Number(Boolean(b.field.indexInto)));
    this.fields.set(prefix, fields);
    return fields;
  }
}

function placeOf(line: SheetRow, column?: MatchedColumn): string {
  return column ? cellName(column, line) : `row ${line.number}`;
}
