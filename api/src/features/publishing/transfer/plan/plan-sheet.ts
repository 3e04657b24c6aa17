import { isDeepStrictEqual } from 'node:util';
import {
  idForNewRow,
  inShapeOf,
  keyValueOf,
  LINE,
  nameOfPath,
  type CollectionSpec,
  type Content,
  type Row,
  type RowChange,
  type Table,
} from '../../../../content';
import type { JsonObject } from '../../../../core/json';
import { say, type Message } from '../../../../core/messages';
import { mapPaced } from '../../../../core/pace';
import { baseOfLine, lineNoteOf, noteLine, type Base, type BaseStamps } from '../base-stamp';
import type { ImportInput } from '../input-types';
import type { ImportProblem } from '../preview-types';
import type { RecordReader, SheetRecord } from '../sheets/read-records';
import { Decisions, wholeRow } from './decisions';
import { matchRows, type RowMatches } from './match-rows';
import { asInFile, changedSince, isAsExported, mergeRow, newRow } from './merge-row';
import { orderNewRows } from './order-new-rows';
import { recogniseLines } from './recognise-lines';
import type { RowHistory } from './row-history';

export interface SheetSetting {
  fileName: string;
  sheet: string;
  collection: CollectionSpec;
  content: Content;
  reader: RecordReader;
  stamps: BaseStamps;
  history: RowHistory;
  input: ImportInput;
  exact: boolean;
}

/** What one sheet would do to its collection. */
export class SheetPlan {
  readonly changes: RowChange[] = [];
  readonly decisions: Decisions;
  readonly problems: ImportProblem[] = [];
  /** By row id, in the sheet's order. */
  readonly records = new Map<string, SheetRecord>();
  readonly matches: RowMatches;
  private readonly table: Table;
  private readonly isExport: boolean;
  private readonly bases = new Map<SheetRecord, Base>();
  private states = new Map<string, JsonObject[]>();
  private exportedAt?: Date;

  private constructor(
    readonly setting: SheetSetting,
    records: SheetRecord[],
  ) {
    const { collection, content, input } = setting;
    this.table = content.table(collection.plural);
    this.matches = matchRows(collection, this.table, records, input);
    this.decisions = new Decisions(setting);
    this.isExport = records.some(({ base }) => base);
  }

  static async of(setting: SheetSetting, records: SheetRecord[]): Promise<SheetPlan> {
    const plan = new SheetPlan(setting, records);
    await plan.recognise(records.filter((record) => plan.isNameless(record)));
    await plan.findBases();
    await mapPaced(records, (record) => plan.take(record));
    if (setting.input.removeMissing && !setting.collection.singleton) await plan.removeMissing();
    orderNewRows(setting, plan.changes, plan.records);
    return plan;
  }

  /** `problem` continues the field's name. */
  complain(record: SheetRecord, path: string, problem: Message, details: Partial<ImportProblem> = {}): void {
    const cell = details.cell ?? this.setting.reader.cellOf(record, path);
    const field = path.replace(/\.\d+/g, '');
    const message = say('fieldProblem', { field: nameOfPath(this.setting.collection, field), problem });
    this.problems.push({ ...details, sheet: this.setting.sheet, cell, field, message });
  }

  private isNameless({ values }: SheetRecord): boolean {
    return typeof values.id !== 'string' && !this.setting.collection.keys.some((key) => keyValueOf(key, values));
  }

  /** A line that no export wrote, and that may come again in a corrected file. */
  private isTyped(record: SheetRecord): boolean {
    return !record.base && (this.isExport || this.isNameless(record));
  }

  private noteOf({ lines }: SheetRecord, row: Row) {
    const { collection, fileName, sheet } = this.setting;
    return noteLine(collection, `${fileName} ${sheet}`, lines[0].number, row);
  }

  private async recognise(records: SheetRecord[]): Promise<void> {
    const { collection, content, exact } = this.setting;
    if (records.length === 0 || this.table.size === 0) return;
    const lines = await mapPaced(records, (record) => {
      const row = newRow(collection, '', record.values, exact);
      return { record, row, note: this.noteOf(record, row) };
    });
    const claimed = new Set(this.matches.rows.values());
    const free = content.rows(collection.plural).filter((row) => !claimed.has(row));
    for (const [record, { row, isCertain }] of await recogniseLines(collection, lines, free)) {
      const corrected = () => wholeRow(asInFile(collection, row, record.values, exact), row);
      if (isCertain || this.decisions.fileWins(row, corrected(), record)) this.matches.rows.set(record, row);
    }
  }

  /** A stamp holds only hashes, so a field that has parts is looked up in history. */
  private async findBases(): Promise<void> {
    const { collection, stamps, history } = this.setting;
    const ids = await mapPaced(this.matches.rows, ([record, row]) => {
      const note = this.isTyped(record) ? lineNoteOf(row) : undefined;
      const base = note ? baseOfLine(note) : stamps.read(record.base, row.id);
      if (!base) return [];
      this.bases.set(record, base);
      const moved = changedSince(collection, row, record.values, base);
      return moved.some(({ list, type }) => list || type.kind === 'object' || type.name === 'JSON') ? [row.id] : [];
    });
    this.states = await history.statesOf(ids.flat());
  }

  private take(record: SheetRecord): void {
    const { collection, stamps, exact, input, sheet } = this.setting;
    const { values } = record;
    for (const { field, message, ...details } of record.problems) this.complain(record, field, message, details);
    if (record.problems.some(({ field }) => field === 'id')) return;

    const current = this.matches.rows.get(record);
    const isTaken = (wanted: string) => this.table.has(wanted) || this.records.has(wanted);
    const given = typeof values.id === 'string' ? values.id : undefined;
    const id =
      current?.id ??
      given ??
      idForNewRow(collection, values, isTaken, `${input.fileId} ${sheet} ${record.lines[0].number}`);
    const earlier = this.records.get(id);
    if (earlier) {
      this.complain(record, 'id', say('alsoInRow', { id, number: earlier.lines[0].number }), { rule: 'duplicate' });
      return;
    }
    this.records.set(id, record);

    const { decisions } = this;
    const base = current ? this.bases.get(record) : stamps.read(record.base, id);
    if (base?.exportedAt && !(this.exportedAt && this.exportedAt < base.exportedAt)) this.exportedAt = base.exportedAt;
    if (current) {
      const merged = mergeRow(collection, current, values, {
        exact,
        base,
        history: this.states.get(id)?.map((state) => inShapeOf(collection, state)) ?? [],
        fileWins: (conflict) => decisions.fileWins(current, conflict, record),
        fileReturns: (kept) => decisions.fileReturns(current, kept, record),
      });
      // The next correction of this line starts from this one.
      const isCorrected = this.isTyped(record) && lineNoteOf(current) && !isDeepStrictEqual(current, merged);
      const note = isCorrected && this.noteOf(record, newRow(collection, id, values, exact));
      this.change(current, note ? { ...merged, [LINE]: { ...note } } : merged);
      return;
    }
    const row = newRow(collection, id, values, exact);
    if (!base) {
      this.change(null, this.isTyped(record) ? { ...row, [LINE]: { ...this.noteOf(record, row) } } : row);
      return;
    }
    // The row was deleted in the console after it had been exported.
    const decide = isAsExported(collection, row, values, base) ? 'fileReturns' : 'fileWins';
    if (decisions[decide](row, wholeRow(row, null), record)) this.change(null, row);
  }

  /** A row that came or changed after the export is missing from the file through no decision of its author. */
  private async removeMissing(): Promise<void> {
    const touched = this.exportedAt && (await this.setting.history.touchedAfter(this.exportedAt));
    for (const row of this.setting.content.rows(this.setting.collection.plural)) {
      if (this.records.has(row.id)) continue;
      if (!touched?.has(row.id) || this.decisions.fileWins(row, wholeRow(null, row))) this.change(row, null);
    }
  }

  private change(before: Row | null, data: Row | null): void {
    if (!isDeepStrictEqual(before, data))
      this.changes.push({
        collection: this.setting.collection.plural,
        rowId: (data ?? before)?.id ?? '',
        before,
        data,
      });
  }
}
