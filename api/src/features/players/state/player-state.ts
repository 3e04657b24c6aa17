import { nameOfPath, SINGLETON_ID, type Shape, type StateSpec } from '../../../content';
import type { Command } from '../../../core/command';
import { invalidFields, summarise, type FieldProblem } from '../../../core/errors';
import { isJsonObject, type JsonObject } from '../../../core/json';
import { asDeclared, misfitsOf, valueAt } from './fit';
import { StateTable } from './state-table';
import type { StoredRow } from './stored-state';

export interface StateRows<Row = JsonObject, Input = Row> {
  find: (id: string) => Promise<Row | undefined>;
  /** By id. */
  list: () => Promise<Row[]>;
  /** Adds or replaces the whole row. A field that is left out gets its default. */
  put: (row: Input) => Promise<Row>;
  /** Says whether the row was there. */
  remove: (id: string) => Promise<boolean>;
}

export interface StateRow<Row = JsonObject, Input = Row> {
  /** The defaults, until it is first put. */
  get: () => Promise<Row>;
  put: (row: Input) => Promise<Row>;
}

/** By plural. */
export type PlayerState = Record<string, StateRows | StateRow>;

const listed = (problems: FieldProblem[]) => summarise(problems.map(({ path, message }) => `${path} ${message.en}`));

function isHidden(shape: Shape, [name, ...rest]: string[]): boolean {
  const field = shape.fields.find((candidate) => candidate.name === name);
  return !field || field.serverOnly || (field.type.kind === 'object' && rest.length > 0 && isHidden(field.type, rest));
}

/** A player may be told of a limit that they ran into. Anything else is a fault of the rule, and goes to the log. */
function rejection(spec: StateSpec, row: JsonObject, problems: FieldProblem[]): Error {
  const isFault = ({ path, rule = 'type' }: FieldProblem) =>
    rule === 'type' ||
    (rule === 'required' && typeof valueAt(row, path) !== 'string') ||
    isHidden(spec, path.replace(/\.\d+/g, '').split('.'));
  if (problems.some(isFault)) return new TypeError(`This is no valid ${spec.name}: ${listed(problems)}.`);
  return invalidFields(problems, (path) => nameOfPath(spec, path));
}

/** A rule must not take a row that it cannot read for a missing one, and write over it. */
function readable(spec: StateSpec, { id, data }: Pick<StoredRow, 'id' | 'data'>): JsonObject {
  const row = asDeclared(spec, data);
  const misfits = misfitsOf(spec, row);
  if (misfits.length === 0) return row;
  throw new TypeError(
    `The stored ${spec.name} "${id}" no longer fits its declaration: ${listed(misfits)}. ` +
      "Declare it so that it does, or correct the row on the player's page.",
  );
}

function accessTo(table: StateTable): StateRows | StateRow {
  const { spec } = table;
  const checked = (id: unknown) => {
    if (typeof id === 'string') return id;
    throw new TypeError(`The id of a ${spec.name} must be a string, not ${id === null ? 'null' : typeof id}.`);
  };
  const find = async (id: string) => {
    const stored = await table.find(checked(id));
    return stored && readable(spec, stored);
  };
  const put = async (row: JsonObject) => {
    if (!isJsonObject(row)) throw new TypeError(`A ${spec.name} must be an object.`);
    const id = spec.singleton ? SINGLETON_ID : checked(row.id);
    const given = { ...row };
    await find(id);
    return asDeclared(spec, (await table.put(id, given, (problems) => rejection(spec, given, problems))).data);
  };
  if (spec.singleton) return { get: async () => (await find(SINGLETON_ID)) ?? asDeclared(spec, {}), put };
  const list = async () => (await table.list()).map((stored) => readable(spec, stored));
  return { find, list, put, remove: async (id) => table.remove(checked(id)) };
}

/** The account is locked. */
export function playerStateOf(command: Command, accountId: string): PlayerState {
  const { states } = command.release.model;
  return Object.fromEntries(states.map((spec) => [spec.plural, accessTo(StateTable.of(command, accountId, spec))]));
}
