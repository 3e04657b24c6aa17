import {
  applyEdits,
  invalidContent,
  problemAt,
  problemsIntroduced,
  type Content,
  type ContentProblem,
  type RowChange,
} from '../../../../content';
import type { Command } from '../../../../core/command';
import { invalidField } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { requireTimeZone } from '../../../../core/time-zone';
import { OPEN } from './change-set';

/** When a change set is to go live. */
export interface Timing {
  publishAt?: Date | null;
  timeZone?: string | null;
  acceptConflicts?: boolean | null;
}

export function requireFuture({ now }: Command, { publishAt, timeZone }: Timing): void {
  if (publishAt && publishAt <= now) throw invalidField('publishAt', say('future'), 'future');
  requireTimeZone('timeZone', timeZone);
}

/** What would hold `second` back once `first` is live. */
function problemsAfter(live: Content, first: RowChange[], second: RowChange[]): ContentProblem[] {
  const between = live.with(applyEdits(live, first).changes);
  const { changes, conflicts } = applyEdits(between, second);
  return conflicts.length > 0 ? conflicts : problemsIntroduced(between, between.with(changes));
}

function blamedOn(note: string, { model }: Content, problem: ContentProblem): ContentProblem {
  const { collection, rowId: id, path = 'id', title } = problem;
  const spec = model.specOf(collection ?? '');
  if (!spec || !id) return problem;
  const message = say('conflictsWithChangeSet', { note });
  return { ...problemAt(spec, { id }, { path, message, rule: 'boundToConflict' }), title };
}

/** Refuses a time at which these edits would be held by another planned set, or would hold it. */
export async function requireNoClash(
  { tx, content }: Command,
  live: Content,
  { id, edits }: { id?: string; edits: RowChange[] },
  { publishAt, acceptConflicts }: Timing,
): Promise<void> {
  if (!publishAt || acceptConflicts) return;
  const others = await tx.changeSet.findMany({
    where: { ...OPEN, id: { not: id }, state: { not: 'HELD' }, publishAt: { not: null } },
    orderBy: { sequence: 'asc' },
  });
  for (const other of others) {
    const theirs = await content.frozenEdits(tx, other.id);
    const isEarlier = other.publishAt !== null && other.publishAt <= publishAt;
    const problems = isEarlier ? problemsAfter(live, theirs, edits) : problemsAfter(live, edits, theirs);
    if (problems.length === 0) continue;
    throw invalidContent(
      say('boundToConflict'),
      problems.map((problem) => blamedOn(other.note, live, problem)),
    );
  }
}
