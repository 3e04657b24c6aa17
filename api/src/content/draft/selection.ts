import { fingerprintOf } from '../../core/crypto';
import { Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import { keyOf } from '../rows';
import { storedChange } from '../state/read-row';
import type { Draft, Edit } from './draft';

export interface Selection {
  /** Keys such as "levels/first". Everything pending when left out. */
  only?: string[] | null;
  /** From the review. Refuses when the selected changes are no longer the ones that were shown. */
  fingerprint?: string | null;
}

/** Of the edits as they are stored, so that a request for approval outlasts a rename. */
export function fingerprintEdits(edits: Edit[]): string {
  const sorted = edits.map(storedChange).sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return fingerprintOf(sorted.map((edit) => [keyOf(edit), edit.before, edit.data]));
}

/** Keys that name no pending change are passed over. */
export function editsAt(draft: Draft, only: Selection['only']): Edit[] {
  return only ? [...new Set(only)].flatMap((key) => draft.edits.get(key) ?? []) : [...draft.edits.values()];
}

/** The edits that a publish or a discard acts on. */
export function selectEdits(draft: Draft, { only, fingerprint }: Selection): Edit[] {
  const edits = editsAt(draft, only);
  if (typeof fingerprint === 'string' && fingerprint !== fingerprintEdits(edits)) {
    throw new Refusal('CONFLICT', say('draftMovedSinceReview'));
  }
  const missing = only?.find((key) => !draft.edits.has(key));
  if (missing !== undefined) throw new Refusal('CONFLICT', say('noSuchPendingChange', { missing }));
  return edits;
}
