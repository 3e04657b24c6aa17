import { isDeepStrictEqual } from 'node:util';
import { say } from '../../core/messages';
import { withoutLeftovers } from '../declarations/hidden';
import { problemOf } from '../declarations/problems';
import type { Row } from '../model/types';
import { keyOf, type RowChange, type RowWrite } from '../rows';
import type { Schemas } from '../schema/schemas';
import type { Content } from '../state/content';
import type { Release } from '../state/release';
import { problemsIntroduced, validateInTurns } from '../validation/validate-content';
import type { ContentProblem } from '../validation/validate-rows';
import { keepSecrets } from './keep-secrets';

export interface RollbackPlan {
  changes: RowChange[];
  /** Where the result differs from the earlier release, and why. */
  exceptions: ContentProblem[];
  /** What even today's values do not mend. */
  problems: ContentProblem[];
}

/** The least of today's row that may end the problem: the field at fault, or else all. Undefined once it is today's. */
function towardsToday(row: Row | null, today: Row | null, path = 'id'): Row | null | undefined {
  if (isDeepStrictEqual(row, today)) return undefined;
  const [name = ''] = path.split('.');
  return row && today && !isDeepStrictEqual(row[name], today[name]) ? { ...row, [name]: today[name] ?? null } : today;
}

async function mendOnce(schemas: Schemas, live: Release, next: Content) {
  const mistakes = await schemas.mistakesIn(next.model);
  // Rows can be judged only by declarations that load.
  const problems = mistakes.length > 0 ? mistakes.map(problemOf) : await validateInTurns(next);
  const writes = new Map<string, RowWrite & { why: ContentProblem[] }>();
  for (const problem of problems) {
    const { collection, rowId, path, message } = problem;
    if (collection === undefined || rowId === undefined) continue;
    const address = { collection, rowId };
    const earlier = writes.get(keyOf(address));
    const today = live.rowAs(next.model, address);
    const row = next.row(address);
    if (towardsToday(row, today, path) === undefined) continue;
    const [name = ''] = path?.split('.') ?? [];
    if (earlier && (!today || earlier.why.some((other) => other.path?.split('.')[0] === name))) continue;
    const data = towardsToday(earlier?.data ?? row, today, path);
    if (data === undefined) continue;
    const why = { ...problem, message: say(today ? 'keepsLiveValue' : 'staysDeleted', { problem: message }) };
    writes.set(keyOf(address), { ...address, data, why: [...(earlier?.why ?? []), why] });
  }
  return [...writes.values()];
}

/**
 * The way from the live release back to an earlier one. `CONTENT_DIR` and the built-in tables do not go back with it,
 * so a value that they no longer allow stays as it is today.
 */
export async function planRollback(schemas: Schemas, live: Release, earlier: Release): Promise<RollbackPlan> {
  const after = async (content: Content, writes: RowWrite[]) => content.with(await content.read(writes));
  // A singleton that was declared after that release keeps its row.
  const isUndone = ({ collection, data }: RowChange) => data !== null || !earlier.model.find(collection)?.singleton;
  const { writes, notes: exceptions } = keepSecrets(live, earlier);
  let next = await after(await after(live, live.changesTo(earlier).filter(isUndone)), writes);
  next = await after(next, withoutLeftovers(live, earlier, next));
  // Each round brings some row closer to today's, so this ends.
  for (let mends = await mendOnce(schemas, live, next); mends.length > 0; mends = await mendOnce(schemas, live, next)) {
    for (const { why } of mends) exceptions.push(...why);
    next = await after(next, mends);
  }
  const mistakes = await schemas.mistakesIn(next.model);
  const problems = mistakes.length > 0 ? mistakes.map(problemOf) : problemsIntroduced(live, next);
  return { changes: live.changesTo(next), exceptions, problems };
}
