import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../core/command';
import type { RowEvent } from '../../core/database';
import { flatMapPaced, mapPaced } from '../../core/pace';
import { changedFields, inPlaceOf, keyOf, type RowChange, type RowWrite } from '../rows';
import { Draft, type Edit } from './draft';
import { dropRedoneEdits } from './held-edits';
import { recordRevisions } from './revisions';
import { replaceEdits } from './stored-edits';

/** Null when the row is back to what is live. */
function editFor({ actor, now }: Command, draft: Draft, change: RowChange): Edit | null {
  const before = draft.live.row(change);
  if (isDeepStrictEqual(before, change.data)) return null;

  const earlier = draft.edits.get(keyOf(change))?.authors ?? {};
  const touched = new Set(changedFields(change.before, change.data));
  const author = { name: actor.name, at: now.toISOString() };
  const authors = Object.fromEntries(
    changedFields(before, change.data).map((name) => [name, touched.has(name) ? author : (earlier[name] ?? author)]),
  );
  return { ...change, before, authors };
}

/**
 * The one way into the draft. The caller holds the draft's lock and has validated the rows.
 * A write that changes nothing leaves no trace, not even a revision.
 */
export async function writeDraft(command: Command, draft: Draft, writes: RowWrite[], event?: RowEvent): Promise<Draft> {
  const changes = await flatMapPaced(writes, ({ collection, rowId, data: written }) => {
    const [live, before] = [draft.live.row({ collection, rowId }), draft.content.row({ collection, rowId })];
    // A row that is deleted and made again keeps its place.
    const data = written && live ? inPlaceOf(live, written) : written;
    return isDeepStrictEqual(before, data) ? [] : [{ collection, rowId, before, data }];
  });
  if (changes.length === 0) return draft;

  const edits = new Map(draft.edits);
  await mapPaced(changes, (change) => {
    const edit = editFor(command, draft, change);
    if (edit) edits.set(keyOf(change), edit);
    else edits.delete(keyOf(change));
  });

  await recordRevisions(command, changes, event);
  const stamp = await replaceEdits(
    command,
    changes,
    changes.flatMap((change) => edits.get(keyOf(change)) ?? []),
  );
  const content = draft.content.with(changes);
  await dropRedoneEdits(command, content, changes);
  return command.content.remember(command, new Draft(stamp, draft.live, edits, content));
}
