import type { Conflict } from '../../../../../../common/merge';
import { keyOf, titleOf, withoutNotes, type CollectionSpec, type Row } from '../../../../content';
import { isJsonObject, type Json } from '../../../../core/json';
import type { ConflictWinner, ImportInput } from '../input-types';
import type { ImportConflict } from '../preview-types';
import type { RecordReader, SheetRecord } from '../sheets/read-records';

/** About a whole row, which one side may lack. */
export const wholeRow = (edited: Row | null, current: Row | null): Conflict => ({
  path: [],
  editedPath: [],
  edited,
  current,
});

/** Notes where a sheet and the draft disagree, and answers as the operator has. Until then the draft's value stays. */
export class Decisions {
  readonly conflicts: ImportConflict[] = [];
  readonly kept: ImportConflict[] = [];
  private readonly winners: Map<string, ConflictWinner>;

  constructor(
    private readonly setting: { sheet: string; collection: CollectionSpec; reader: RecordReader; input: ImportInput },
  ) {
    this.winners = new Map(setting.input.resolutions?.map(({ key, winner }) => [key, winner]));
  }

  fileWins(row: Row, conflict: Conflict, record?: SheetRecord): boolean {
    return this.note(this.conflicts, this.setting.input.conflicts ?? null, row, conflict, record);
  }

  fileReturns(row: Row, kept: Conflict, record: SheetRecord): boolean {
    return this.note(this.kept, this.setting.input.kept ?? 'CONSOLE', row, kept, record);
  }

  private note(
    list: ImportConflict[],
    fallback: ConflictWinner | null,
    row: Row,
    conflict: Conflict,
    record?: SheetRecord,
  ) {
    const { collection, sheet, reader } = this.setting;
    const address = { collection: collection.plural, rowId: row.id };
    const field = conflict.path.join('.') || null;
    const key = field ? `${keyOf(address)}/${field}` : keyOf(address);
    const winner = this.winners.get(key) ?? fallback;
    const [current, file] = [conflict.current, conflict.edited].map((value) =>
      isJsonObject(value) && !field ? withoutNotes(value) : (value ?? null),
    ) as [Json, Json];
    const cell = record ? reader.cellOf(record, conflict.editedPath.join('.') || 'id') : null;
    list.push({ ...address, key, title: titleOf(collection, row), field, current, file, sheet, cell, winner });
    return winner === 'FILE';
  }
}
