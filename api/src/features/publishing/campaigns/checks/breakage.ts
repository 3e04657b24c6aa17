import {
  applyEdits,
  problemAt,
  problemsIntroduced,
  type Content,
  type ContentProblem,
  type RowChange,
} from '../../../../content';
import { say } from '../../../../core/messages';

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
export function breakageOn(content: Content, edits: RowChange[]): ContentProblem | undefined {
  const { changes, conflicts } = applyEdits(content, edits);
  return conflicts[0] ? foreseen(content, conflicts[0]) : problemsIntroduced(content, content.with(changes))[0];
}
