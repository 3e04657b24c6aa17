import {
  applyEdits,
  problemAt,
  problemsIntroduced,
  Release,
  validateContent,
  type Content,
  type ContentProblem,
  type Findings,
  type RowChange,
} from '../../../../content';
import { say } from '../../../../core/messages';
import { warningKey } from '../../releases';
import { findingsTogether, type Reviewer } from './overlaps';

/** A conflict's own words are for a change set that was overtaken, and here nothing has happened yet. */
function foreseen({ model }: Content, conflict: ContentProblem): ContentProblem {
  const { collection = '', rowId: id, path = 'id', title } = conflict;
  const table = model.specOf(collection);
  if (!table || !id) return conflict;
  return problemAt(
    table,
    { id, [table.title]: title ?? id },
    { path, rule: 'changedByBoth', message: say('changedByBoth') },
  );
}

/** The first reason why a campaign's edits could not lie on this content. */
function breakageOn(content: Content, edits: RowChange[]): ContentProblem | undefined {
  const { changes, conflicts } = applyEdits(content, edits);
  return conflicts[0] ? foreseen(content, conflicts[0]) : problemsIntroduced(content, content.with(changes))[0];
}

/** What `find` has against the next content, and not against the live release already. */
async function newlyFound(live: Release, next: Content, find: (base: Release) => Promise<Findings>): Promise<Findings> {
  // Its own problems would be found under every campaign.
  if (validateContent(next).length > 0) return { errors: [], warnings: [] };
  const { errors, warnings } = await find(new Release(live.version, next, live.recorded));
  if (errors.length + warnings.length === 0) return { errors, warnings };
  const before = await find(live);
  const known = new Set([...before.errors, ...before.warnings].map(warningKey));
  const isNew = (problem: ContentProblem) => !known.has(warningKey(problem));
  return { errors: errors.filter(isNew), warnings: warnings.filter(isNew) };
}

/** What going from the live release to the next content does to a campaign's edits. An error would hold it. */
export async function harmTo(review: Reviewer, live: Release, next: Content, edits: RowChange[]): Promise<Findings> {
  const broken = breakageOn(next, edits);
  if (broken) return { errors: [broken], warnings: [] };
  return newlyFound(live, next, (base) => review(base, applyEdits(base, edits).changes));
}

/** The same for the players of two campaigns, each of which still fits by itself. */
export function harmToPair(
  review: Reviewer,
  live: Release,
  next: Content,
  [lower, upper]: [RowChange[], RowChange[]],
): Promise<Findings> {
  return newlyFound(live, next, (base) =>
    findingsTogether(review, base, applyEdits(base, lower).changes, applyEdits(base, upper).changes),
  );
}
