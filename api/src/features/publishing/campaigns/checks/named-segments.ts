import { keyOf, titleOf, type Draft, type Edit } from '../../../../content';
import { invalidField } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { Segment } from '../../../players/segments';
import type { Terms } from '../terms';

/** A segment that a campaign names, and that only the draft has. */
export interface NewSegment {
  field: string;
  title: string;
  edit: Edit;
}

/** Refuses a segment that does not exist, and one that is not what the draft shows. */
export function newSegmentsOf(draft: Draft, terms: Terms): NewSegment[] {
  return (['segmentId', 'exceptSegmentId'] as const).flatMap((name) => {
    const [rowId, field] = [terms[name], `input.${name}`];
    if (rowId === null) return [];
    const table = draft.live.model.of(Segment);
    const address = { collection: table.plural, rowId };
    const [live, edit] = [draft.live.row(address), draft.edits.get(keyOf(address))];
    if (live && edit) throw invalidField(field, say('segmentHasPendingEdit', { segment: titleOf(table, live) }));
    if (live) return [];
    if (!edit?.data) throw invalidField(field, say('mustBeSegment', { id: rowId }), 'reference');
    return { field, title: titleOf(table, edit.data), edit };
  });
}
