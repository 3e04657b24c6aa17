import { isDeepStrictEqual } from 'node:util';
import { withDefaults, type StateSpec } from '../../../content';
import type { Command } from '../../../core/command';
import { Refusal, type FieldProblem } from '../../../core/errors';
import { toJson, type JsonObject } from '../../../core/json';
import { say } from '../../../core/messages';
import { isStorable } from '../../../core/text';
import { checkStorable } from '../../../graphql/directives/check-arguments';
import { newProblemsOf, undeclaredIn } from './check-row';
import { asDeclared, overStored } from './fit';
import { stateRowOf, stateRowsOf, writeStateRow, type Room, type RowChange, type StoredRow } from './stored-state';

/** By `command.read`, which copies of a command share, and which is new when a command starts again. */
const opened = new WeakMap<Command['read'], Map<string, StateTable>>();

const bytesOf = (data: JsonObject) => Buffer.byteLength(JSON.stringify(data));
const isPresent = (row: RowChange | null | undefined): row is StoredRow => Boolean(row?.data);

/** One locked account's rows of one type, with the command's changes so far. */
export class StateTable {
  private readonly changed = new Map<string, RowChange>();
  /** Known before the first row is added or removed, and kept up to date from then on. */
  private room?: Room;
  /** The ids that were asked for, and null for all of them. */
  readonly asked = new Set<string | null>();
  private listed?: Map<string, StoredRow>;

  private constructor(
    private readonly command: Command,
    private readonly accountId: string,
    readonly spec: StateSpec,
  ) {}

  static of(command: Command, accountId: string, spec: StateSpec): StateTable {
    const tables = opened.get(command.read) ?? new Map<string, StateTable>();
    const key = `${accountId} ${spec.plural}`;
    const table = tables.get(key) ?? new StateTable(command, accountId, spec);
    opened.set(command.read, tables.set(key, table));
    return table;
  }

  async find(id: string): Promise<StoredRow | undefined> {
    const stored = await this.load(id);
    const row = this.changed.get(id) ?? stored;
    return isPresent(row) ? row : undefined;
  }

  async list(): Promise<StoredRow[]> {
    this.asked.add(null);
    const stored = await this.command.read(stateRowsOf(this.accountId, this.spec.plural));
    this.listed ??= new Map(stored.map((row) => [row.id, row]));
    const rows = new Map<string, RowChange>([...this.listed, ...this.changed]);
    return [...rows.values()].filter(isPresent).sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** `given` is the whole row. `reject` words what is wrong with it. */
  async put(id: string, given: object, reject: (problems: FieldProblem[]) => Error): Promise<StoredRow> {
    const { spec, command } = this;
    // Before it becomes JSON, where NaN would turn into null and then into the default.
    const unstorable = checkStorable('', given).map((problem) => ({ ...problem, path: problem.path.slice(1) }));
    if (unstorable.length > 0) throw reject(unstorable);
    const row = withDefaults(spec, toJson(given) as JsonObject);

    const stored = await this.load(id);
    if (!stored) await this.findRoom(id);
    // Nothing is awaited from here on, so that puts which run side by side take turns.
    const { room } = this;
    const latest = this.changed.get(id) ?? stored;
    const current = isPresent(latest) ? latest : undefined;
    const before = current && asDeclared(spec, current.data);
    const problems = [...undeclaredIn(spec, row), ...newProblemsOf(command.release, spec, row, before)];
    if (problems.length > 0) throw reject(problems);

    const data = overStored(spec, current?.data ?? {}, row);
    if (current && isDeepStrictEqual(data, current.data)) return current;
    this.requireSize(data, current?.data);
    if (!current && room) {
      if (room.count >= spec.maxRows) {
        const limit = spec.maxRows;
        throw new Refusal('NOT_ALLOWED', say('tooManyStateRows', { limit, table: spec.tableName }), { limit });
      }
      room.count++;
    }
    const revision = this.changed.get(id)?.revision ?? (stored?.revision ?? room?.lastRemoved ?? 0) + 1;
    return this.write({ id, data, revision, updatedAt: command.now });
  }

  /** Says whether the row was there. */
  async remove(id: string): Promise<boolean> {
    const stored = await this.find(id);
    if (!stored) return false;
    const room = await this.findRoom('');
    if (this.changed.get(id)?.data === null) return false;
    const revision = this.changed.get(id)?.revision ?? stored.revision + 1;
    const { now: updatedAt } = this.command;
    room.count--;
    room.lastRemoved = Math.max(room.lastRemoved, revision);
    this.write({ id, data: null, revision, updatedAt });
    this.command.write(
      writeStateRow(this.accountId, this.spec.plural, { id: '', data: {}, revision: room.lastRemoved, updatedAt }),
    );
    return true;
  }

  private async load(id: string): Promise<StoredRow | undefined> {
    if (this.listed) return this.listed.get(id);
    // Such text would fail the statement, and with it the batch.
    if (!isStorable(id)) return undefined;
    this.asked.add(id);
    return (await this.command.read(stateRowOf(this.accountId, this.spec.plural, id))).row ?? undefined;
  }

  /** The read of a missing row has brought it along. No row has the empty id. */
  private async findRoom(missingId: string): Promise<Room> {
    if (this.room) return this.room;
    const id = this.listed ? '' : missingId;
    const { room } = await this.command.read(stateRowOf(this.accountId, this.spec.plural, id));
    return room ? (this.room ??= { ...room }) : this.findRoom('');
  }

  /** A row that is over a limit which has since been lowered may still be written, as long as it does not grow. */
  private requireSize(data: JsonObject, before: JsonObject = {}): void {
    const { maxRowBytes: limit, rowName: noun } = this.spec;
    const bytes = bytesOf(data);
    if (bytes > limit && bytes > bytesOf(before)) {
      throw new Refusal('NOT_ALLOWED', say('stateRowTooLarge', { noun, bytes, limit }), { limit });
    }
  }

  private write<Change extends RowChange>(change: Change): Change {
    this.changed.set(change.id, change);
    this.command.write(writeStateRow(this.accountId, this.spec.plural, change));
    return change;
  }
}
