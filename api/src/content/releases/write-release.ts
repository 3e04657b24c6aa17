import type { Conflict } from '../../../../common/merge';
import { trigger, type Command } from '../../core/command';
import type { Release as ReleaseRecord, ReleaseKind, Tx } from '../../core/database';
import { inBatches, mapPaced } from '../../core/pace';
import { applyEdits } from '../apply-edits';
import { Draft } from '../draft/draft';
import { dropRedoneEdits, holdEdits } from '../draft/held-edits';
import { holdMisfits } from '../draft/hold-misfits';
import { columnsOf, recordRevisions } from '../draft/revisions';
import { replaceEdits } from '../draft/stored-edits';
import type { Promises } from '../promises/promises';
import { renew } from '../promises/renew';
import { storePromises } from '../promises/stored-promises';
import { storedChange } from '../state/read-row';
import { Release } from '../state/release';
import { keyOf, storedKeyOf, type RowChange } from '../rows';

export interface ReleaseDetails {
  kind: ReleaseKind;
  note: string;
  restoredVersion?: number;
  changeSetId?: string;
  /** When that is not the caller. */
  authorName?: string;
}

declare module '../../core/command/triggers' {
  interface TriggerMap {
    /** A release has gone live. The command still holds the draft's lock. */
    released: { record: ReleaseRecord; live: Release };
  }
}

export async function takeVersion(tx: Tx): Promise<number> {
  const [state] = await tx.contentState.updateManyAndReturn({ data: { lastVersion: { increment: 1 } } });
  if (!state) throw new Error('The content state is missing.');
  return state.lastVersion;
}

const isSingle = (value: unknown) => typeof value !== 'object' || value === null;

/** A value that was typed over the one that a rollback takes away, or its removal, brings nothing of that back. */
const replacesWhole = ({ edited, current }: Conflict) =>
  (edited ?? null) === null || (isSingle(edited) && current !== undefined);

async function storeRows({ tx }: Command, version: number, changes: RowChange[]): Promise<void> {
  const [collections, rowIds] = columnsOf(changes);
  await tx.exec`
    UPDATE "ReleasedRow" r SET "toVersion" = ${version}
    FROM unnest(${collections}::text[], ${rowIds}::text[]) AS changed(collection, "rowId")
    WHERE r.collection = changed.collection AND r."rowId" = changed."rowId" AND r."toVersion" IS NULL`;

  const rows = changes
    .map(storedChange)
    .flatMap(({ collection, rowId, data }) => (data ? [{ collection, rowId, data }] : []));
  await tx.exec`
    INSERT INTO "ReleasedRow" (collection, "rowId", data, "fromVersion")
    SELECT *, ${version}::int FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
      AS e(collection text, "rowId" text, data jsonb)`;
}

/** Only what an edit itself changed stays pending, so publishing it cannot undo this release. */
async function moveDraftOnto(command: Command, draft: Draft, live: Release, changes: RowChange[], kind: ReleaseKind) {
  const changed = new Set(await mapPaced(changes, storedKeyOf));
  const edits = [...draft.edits.values(), ...draft.waiting];
  const isTouched = (edit: RowChange) => changed.has(storedKeyOf(edit));
  const unreleased = edits.filter((edit) => isTouched(edit) && edit.data !== live.row(edit));
  const untouched = edits.filter((edit) => !isTouched(edit));
  const mayWin = kind === 'ROLLBACK' ? replacesWhole : undefined;
  const { changes: rebased, leftOut } = applyEdits(live, unreleased, mayWin, untouched);
  await holdEdits(command, leftOut, live.version);

  const next = await Draft.of(await replaceEdits(command, changes, rebased), live, [...untouched, ...rebased]);
  const moved = draft.content.changesTo(next.content);
  await recordRevisions(command, moved, kind === 'ROLLBACK' ? 'ROLLED_BACK' : undefined);
  await dropRedoneEdits(command, next.content, moved);
  command.content.replaceDraft(command, draft, next);
  const madeUnder = draft.content.model;
  if ([live, next.content].some(({ model }) => model.stamp !== madeUnder.stamp))
    await holdMisfits(command, next, madeUnder, live.version);
}

/**
 * Makes the live release with these changes the next release. The caller holds the draft's lock.
 * It goes on answering all that clients have been served, unless `promises` say otherwise.
 */
export async function writeRelease(
  command: Command,
  draft: Draft,
  given: RowChange[],
  details: ReleaseDetails,
  promises?: Promises,
): Promise<ReleaseRecord> {
  const { tx, actor, now } = command;
  const version = await takeVersion(tx);
  const changes = await draft.live.read(given);
  const { live } = draft;
  const content = live.with(changes);
  const isAsBefore = content.model === live.model && live.promises === live.recorded;
  const renewal = { now, retiresDeprecated: details.kind !== 'ROLLBACK' };
  const next = promises ?? (isAsBefore ? live.recorded : renew(live.recorded, content.model, renewal));
  const release = await new Release(version, content, await storePromises(tx, version, live.recorded, next)).prepared();

  await tx.contentState.updateMany({ data: { liveVersion: version } });
  await inBatches(changes, (batch) => storeRows(command, version, batch));
  await moveDraftOnto(command, draft, release, changes, details.kind);

  command.emit('contentPublished', { version });
  command.describe({
    targetType: 'Release',
    targetId: String(version),
    before: { version: draft.live.version },
    after: { version, changed: changes.map(keyOf) },
  });
  const author = details.authorName
    ? { authorName: details.authorName }
    : { authorId: actor.id, authorName: actor.name };
  const record = await tx.release.create({
    data: { ...details, ...author, version, publishedAt: now, hash: release.hash, changeCount: changes.length },
  });
  await trigger(command, 'released', { record, live: release });
  return record;
}
