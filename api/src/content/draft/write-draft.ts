import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../core/command';
import type { RowEvent } from '../../core/database';
import { flatMapPaced, mapPaced } from '../../core/pace';
import type { Row } from '../model/types';
import { underFirstNames } from '../reshape/renamed-row';
import { changedFields, inPlaceOf, keyOf, type RowChange, type RowWrite } from '../rows';
import { readChange } from '../state/read-row';
import { Draft, type Edit } from './draft';
import { dropRedoneEdits } from './held-edits';
import { recordRevisions } from './revisions';
import { replaceEdits } from './stored-edits';

/** Null when the row is back to `before`, which is what is live. */
function editFor({ actor, now }: Command, change: RowChange, before: Row | null, pending?: Edit): Edit | null {
  if (isDeepStrictEqual(before, change.data)) return null;

  const data = change.data && underFirstNames(change.data);
  const changedFrom = (row: Row | null) => changedFields(row && underFirstNames(row), data);
  const earlier = pending?.authors ?? {};
  const touched = new Set(changedFrom(change.before));
  const author = { name: actor.name, at: now.toISOString() };
  const authors = Object.fromEntries(
    changedFrom(before).map((name) => [name, touched.has(name) ? author : (earlier[name] ?? author)]),
  );
  return { ...change, before, authors };
}

/**
 * The one way into the draft. The caller holds the draft's lock and has validated the rows.
 * A write that changes nothing leaves no trace, not even a revision.
 */
export async function writeDraft(command: Command, draft: Draft, writes: RowWrite[], event?: RowEvent): Promise<Draft> {
  const { live } = draft;
  const model = draft.content.modelAfter(writes);
  const changes = await flatMapPaced(await draft.content.read(writes), (write): RowChange[] => {
    const { collection, storedAs, rowId, data: written } = write;
    const [published, before] = [live.rowAs(model, write), draft.content.rowAs(model, write)];
    // A row that is deleted and made again keeps its place.
    const data = written && published ? inPlaceOf(published, written) : written;
    return isDeepStrictEqual(before, data) ? [] : [{ collection, storedAs, rowId, before, data }];
  });
  if (changes.length === 0) return draft;

  const isRedeclared = model.stamp !== draft.content.model.stamp;
  const reread = (edit: Edit) => [keyOf(readChange(model, edit)), edit] as const;
  const edits = new Map(
    isRedeclared ? await mapPaced([...draft.waiting, ...draft.edits.values()], reread) : draft.edits,
  );
  await mapPaced(changes, (change) => {
    const edit = editFor(command, change, live.rowAs(model, change), edits.get(keyOf(change)));
    if (edit) edits.set(keyOf(change), edit);
    else edits.delete(keyOf(change));
  });

  await recordRevisions(command, changes, event);
  const stamp = await replaceEdits(
    command,
    changes,
    changes.flatMap((change) => edits.get(keyOf(change)) ?? []),
  );
  const next = isRedeclared
    ? await Draft.of(stamp, live, [...edits.values()])
    : new Draft(stamp, live, edits, draft.content.with(changes), draft.waiting);
  await dropRedoneEdits(command, next.content, changes);
  return command.content.replaceDraft(command, draft, next);
}
