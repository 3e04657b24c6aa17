import type { Command } from '../../core/command';
import { newId } from '../../core/crypto';
import type { Tx } from '../../core/database';
import { Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import { inBatches } from '../../core/pace';
import { mergeEdit } from '../apply-edits';
import { describeWrites, keyOf } from '../rows';
import type { ContentStore } from '../store';
import { invalidContent, problemsIntroduced } from '../validation/validate-content';
import type { Edit } from './draft';
import { requireRevisions } from './revisions';
import { writeDraft } from './write-draft';

export interface HeldEdit extends Edit {
  id: string;
  sequence: number;
  version: number | null;
  at: Date;
}

/** Keeps edits that met a conflict, outside the draft. `version` is the release that came between. */
export function holdEdits({ tx, now }: Command, edits: Edit[], version: number | null): Promise<void> {
  return inBatches(
    edits.map((edit) => ({ ...edit, id: newId() })),
    (batch) => tx.$executeRaw`
    INSERT INTO "HeldEdit" (id, collection, "rowId", base, data, authors, version, at)
    SELECT *, ${version}::int, ${now}::timestamptz FROM jsonb_to_recordset(${JSON.stringify(batch)}::jsonb)
      AS e(id text, collection text, "rowId" text, before jsonb, data jsonb, authors jsonb)`,
  );
}

/** Oldest first. Those of a collection that is not declared wait for its return. */
export async function readHeldEdits(reader: Tx, store: ContentStore, ids?: string[]): Promise<HeldEdit[]> {
  const where = { collection: { in: store.model.collections.map(({ plural }) => plural) }, id: ids && { in: ids } };
  return (await reader.heldEdit.findMany({ where, orderBy: { sequence: 'asc' } })).map((stored) => {
    const { id, sequence, version, at } = stored;
    return { ...store.toEdit(stored), id, sequence: Number(sequence), version, at };
  });
}

export interface Settlement {
  /** `revision` is that of the row as it was shown. */
  edits: { id: string; revision?: number | null }[];
  putBack: boolean;
}

/** Together, so that rows which refer to each other can return. */
export async function settleHeldEdits(command: Command, { edits, putBack }: Settlement): Promise<{ count: number }> {
  const { tx, content: store } = command;
  const draft = await store.lockDraft(command);
  const revisions = new Map(edits.map(({ id, revision }) => [id, revision]));
  const held = await readHeldEdits(tx, store, [...revisions.keys()]);
  if (held.length < revisions.size) throw new Refusal('CONFLICT', say('heldEditDecided'));
  await tx.heldEdit.deleteMany({ where: { id: { in: [...revisions.keys()] } } });
  command.describe({ [putBack ? 'after' : 'before']: describeWrites(held) });
  if (!putBack) return { count: held.length };

  for (const collection of store.model.collections) {
    const shown = held.flatMap(({ id, rowId, collection: plural }) => {
      const revision = revisions.get(id);
      return plural === collection.plural && typeof revision === 'number' ? [{ id: rowId, revision }] : [];
    });
    if (shown.length > 0) await requireRevisions(tx, collection, shown);
  }
  if (new Set(held.map(keyOf)).size < held.length) throw new Refusal('CONFLICT', say('heldEditsShareRow'));
  const writes = held.map((edit) => ({ ...edit, data: mergeEdit(draft.content, edit, () => true) }));
  const problems = problemsIntroduced(draft.content, draft.content.with(writes));
  if (problems.length > 0) throw invalidContent(say('nothingPutBack'), problems);
  await writeDraft(command, draft, writes, 'RESTORED');
  return { count: held.length };
}
