import { SINGLETON_ID, type StateSpec } from '../../../content';
import type { Command } from '../../../core/command';
import { invalidFields, notFound, Refusal, type FieldProblem } from '../../../core/errors';
import type { JsonObject } from '../../../core/json';
import { say, type Message } from '../../../core/messages';
import { asDeclared } from './fit';
import { StateTable } from './state-table';
import type { StoredRow } from './stored-state';

/** A change to one row by staff or a studio's server. */
export interface StateEdit {
  id?: string | null;
  /** The one that the row must be at. A row that does not exist is at 0. */
  revision?: number | null;
  /** A field that is left out keeps its value. Null removes the row. */
  values: JsonObject | null;
}

/** `details` go into the refusal. */
export function requireRevision(
  { rowName: noun, singleton }: StateSpec,
  id: string,
  revision: number,
  row?: StoredRow,
  details = {},
): void {
  const currentRevision = row?.revision ?? 0;
  if (revision === currentRevision) return;
  const conflict = (message: Message) =>
    new Refusal('CONFLICT', message, { ...(!singleton && { id }), currentRevision, ...details });
  if (!singleton && revision === 0) throw conflict(say('stateRowExists', { noun, id }));
  if (!singleton && !row) throw conflict(notFound(noun, id).said);
  const name = singleton ? noun : say('namedRow', { noun, title: id });
  throw conflict(say('stateRowMoved', { row: name, revision, currentRevision }));
}

/** The account is locked. `pathOf` gives the place among the arguments of a field's problem. */
export async function editState(
  command: Command,
  accountId: string,
  spec: StateSpec,
  { id: given, revision, values }: StateEdit,
  pathOf: (path: string) => string,
): Promise<{ before?: StoredRow; after?: StoredRow }> {
  const [table, id] = [StateTable.of(command, accountId, spec), given ?? SINGLETON_ID];
  const before = await table.find(id);
  if (typeof revision === 'number') requireRevision(spec, id, revision, before);
  if (!values) {
    await table.remove(id);
    return { before };
  }

  const reject = (problems: FieldProblem[]) =>
    invalidFields(problems.map((problem) => ({ ...problem, path: pathOf(problem.path) })));
  // Without this, emptying a field that has a default would quietly bring the default back.
  const emptied = spec.fields.filter(({ name, required }) => required && values[name] === null);
  if (emptied.length > 0) {
    throw reject(emptied.map(({ name }) => ({ path: name, message: say('required'), rule: 'required' })));
  }
  const row = { ...(before && asDeclared(spec, before.data)), ...values, ...(!spec.singleton && { id }) };
  return { before, after: await table.put(id, row, reject) };
}
