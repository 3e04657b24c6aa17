import type { Command } from '../../core/command';
import { changesWithSecrets } from '../declarations/hidden';
import { DECLARATIONS } from '../declarations/table';
import { placeOf } from '../model/mistake';
import type { ContentModel } from '../model/model';
import { keyOf } from '../rows';
import { validateInTurns } from '../validation/validate-content';
import { isUnservable } from '../validation/validate-rows';
import type { Draft, Edit } from './draft';
import { holdEdits } from './held-edits';
import { writeDraft } from './write-draft';

/** The pending declarations that these tables rest on. */
function declarationsOf({ edits, content: { model } }: Draft, plurals: string[]): Edit[] {
  const tables = model.collections.filter(({ plural }) => plurals.includes(plural));
  const parts = [...tables, ...model.nestedTypes(() => true, tables)].flatMap((type) => [
    type.node,
    ...(type.kind === 'object' ? type.fields.map(({ node }) => node) : []),
  ]);
  const sources = new Set(parts.map((node) => placeOf(node)?.source));
  const pending = [...edits.values()].filter(({ collection }) => collection === DECLARATIONS);
  const own = pending.filter(({ rowId }) => sources.has(rowId));
  return own.length > 0 ? own : pending;
}

async function nextToHold(draft: Draft, madeUnder: ContentModel): Promise<Edit[]> {
  const misfits = (await validateInTurns(draft.content))
    .filter(isUnservable)
    .map(({ collection = '', rowId = '' }) => ({ collection, edit: draft.edits.get(keyOf({ collection, rowId })) }));
  // A published row can only be at odds with a pending declaration.
  const published = misfits.flatMap(({ collection, edit }) => (edit ? [] : collection));
  const declarations = published.length > 0 ? declarationsOf(draft, published) : [];
  if (declarations.length > 0) return declarations;
  const secrets = changesWithSecrets(draft.live, madeUnder, draft.content.model, [...draft.edits.values()]);
  return [...new Set([...misfits.flatMap(({ edit }) => edit ?? []), ...secrets])];
}

/**
 * For a draft that has been given rows or declarations with nobody to refuse them. The admin API and a start need every
 * row to fit, so what does not is held like a conflict. So is a value that `madeUnder` hid and the draft no longer does.
 */
export async function holdMisfits(command: Command, given: Draft, madeUnder: ContentModel, version: number | null) {
  for (let draft = given; ;) {
    const edits = await nextToHold(draft, madeUnder);
    if (edits.length === 0) return;
    const undoing = edits.map((edit) => ({ ...edit, data: edit.before }));
    const rest = await writeDraft(command, draft, undoing, 'DISCARDED');
    if (rest === draft) return;
    await holdEdits(command, edits, version);
    draft = rest;
  }
}
