import { isDeepStrictEqual } from 'node:util';
import {
  idForNewRow,
  keyOf,
  prevalidate,
  titleOf,
  type CollectionSpec,
  type Content,
  type Row,
  type RowChange,
} from '../../../../content';
import type { Json } from '../../../../core/json';
import { mapPaced } from '../../../../core/pace';
import type { BaseStamps } from '../base-stamp';
import type { ImportInput } from '../input-types';
import type { ImportConflict, ImportProblem } from '../preview-types';
import type { RecordReader, SheetRecord } from '../sheets/read-records';
import { matchRows, type RowMatches } from './match-rows';
import { isAsExported, mergeRow, newRow } from './merge-row';

export interface SheetSetting {
  sheet: string;
  collection: CollectionSpec;
  content: Content;
  reader: RecordReader;
  stamps: BaseStamps;
  input: ImportInput;
  exact: boolean;
  /** The ids of the rows that were added or edited after an instant. */
  touchedAfter(instant: Date): Promise<Set<string>>;
}

/** What one sheet would do to its collection. */
export class SheetPlan {
  readonly changes: RowChange[] = [];
  readonly conflicts: ImportConflict[] = [];
  readonly problems: ImportProblem[] = [];
  /** By row id. */
  readonly records = new Map<string, SheetRecord>();
  readonly matches: RowMatches;
  private readonly table: ReadonlyMap<string, Row>;
  private exportedAt?: Date;

  private constructor(
    readonly setting: SheetSetting,
    records: SheetRecord[],
  ) {
    const { collection, content, input } = setting;
    this.table = content.table(collection.plural);
    this.matches = matchRows(collection, this.table, records, input);
  }

  static async of(setting: SheetSetting, records: SheetRecord[]): Promise<SheetPlan> {
    const plan = new SheetPlan(setting, records);
    await mapPaced(records, (record) => plan.take(record));
    if (setting.input.removeMissing && !setting.collection.singleton) await plan.removeMissing();
    return plan;
  }

  /** `message` continues the field's name. */
  complain(record: SheetRecord, path: string, message: string, details: Partial<ImportProblem> = {}): void {
    const cell = details.cell ?? this.setting.reader.cellOf(record, path);
    const field = path.replace(/\.\d+/g, '');
    this.problems.push({ ...details, sheet: this.setting.sheet, cell, field, message: `${field} ${message}.` });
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
      this.complain(record, 'id', `"${id}" is also in row ${earlier.lines[0].number}`, { rule: 'duplicate' });
      return;
    }
    this.records.set(id, record);

    const base = stamps.read(record.base, id);
    if (base && !(this.exportedAt && this.exportedAt < base.exportedAt)) this.exportedAt = base.exportedAt;
    if (current) {
      const fileWins = (field: string, now: Json, file: Json) => this.fileWins(current, field, now, file, record);
      const merged = mergeRow(collection, current, values, { exact, base, fileWins });
      if (merged !== current) this.change(current, merged);
      return;
    }
    // With a stamp, the row was deleted in the console after it had been exported.
    const row = newRow(collection, id, values, exact);
    if (!base || (!isAsExported(collection, row, values, base) && this.fileWins(row, null, null, row, record)))
      this.change(null, row);
  }

  /** A row that came or changed after the export is missing from the file through no decision of its author. */
  private async removeMissing(): Promise<void> {
    const touched = this.exportedAt && (await this.setting.touchedAfter(this.exportedAt));
    for (const row of this.table.values()) {
      if (this.records.has(row.id)) continue;
      if (!touched?.has(row.id) || this.fileWins(row, null, row, null)) this.change(row, null);
    }
  }

  private change(before: Row | null, data: Row | null): void {
    const { collection } = this.setting;
    if (data) prevalidate(collection, data);
    if (!isDeepStrictEqual(before, data))
      this.changes.push({ collection: collection.plural, rowId: (data ?? before)?.id ?? '', before, data });
  }

  /** Notes a conflict, and answers as the operator has. Until they have, the console's value stays. */
  private fileWins(row: Row, field: string | null, current: Json, file: Json, record?: SheetRecord): boolean {
    const { collection, input, sheet, reader } = this.setting;
    const address = { collection: collection.plural, rowId: row.id };
    const key = field === null ? keyOf(address) : `${keyOf(address)}/${field}`;
    const winner = input.resolutions?.find((resolution) => resolution.key === key)?.winner ?? input.conflicts ?? null;
    const cell = record ? reader.cellOf(record, field ?? 'id') : null;
    this.conflicts.push({
      ...address,
      key,
      title: titleOf(collection, row),
      field,
      current,
      file,
      sheet,
      cell,
      winner,
    });
    return winner === 'FILE';
  }
}
