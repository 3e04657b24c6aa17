import { nameOfPath, type StateSpec } from '../../../content';
import type { JsonObject } from '../../../core/json';
import { languageOf, say, sentences } from '../../../core/messages';
import { truncate } from '../../../core/text';
import type { Context } from '../../../graphql/context';
import { problemsOf } from './check-row';
import { asDeclared, fieldOf, misfitsOf, valueAt } from './fit';
import type { StoredRow } from './stored-state';

const read = (spec: StateSpec, stored?: StoredRow) => asDeclared(spec, { ...stored?.data, id: stored?.id ?? null });

/** A row's fields for staff, with null for those that no longer fit. A singleton needs no `stored`. */
export function valuesFor(spec: StateSpec, accountId: string, stored?: StoredRow): JsonObject {
  const row = read(spec, stored);
  for (const misfit of misfitsOf(spec, row)) row[fieldOf(misfit)] = null;
  return { ...row, ...(spec.singleton && { id: accountId }), revision: stored?.revision ?? 0 };
}

function describeProblems({ release, caller }: Context, spec: StateSpec, row: JsonObject): string | null {
  const said = problemsOf(release, spec, row).map(({ path, message, rule }) => {
    const value = truncate(JSON.stringify(valueAt(row, path) ?? null), 200);
    const problem = rule === 'type' ? say('storedValue', { problem: message, value }) : message;
    return say('fieldProblem', { field: nameOfPath(spec, path), problem });
  });
  return said.length > 0 ? sentences(said)[languageOf(caller.header('accept-language'))] : null;
}

export function toAdminView(context: Context, spec: StateSpec, accountId: string, stored?: StoredRow) {
  return {
    ...valuesFor(spec, accountId, stored),
    updatedAt: stored && new Date(stored.updatedAt),
    problems: () => describeProblems(context, spec, read(spec, stored)),
  };
}
