import {
  applyEdits,
  DECLARATIONS,
  invalidContent,
  type ContentProblem,
  type Draft,
  type Edit,
  type Findings,
  type Release,
  type RowChange,
} from '../../../../content';
import { say, type Message } from '../../../../core/messages';
import { Segment } from '../../../players/segments';
import { windowAt } from '../../audiences';
import { OPEN } from '../../releases';
import { breakageOn } from './breakage';
import { reviewOverlaps, type Reading, type Subject } from './overlaps';

export function requireAccepted({ errors, warnings }: Findings, lead: Message, acceptWarnings?: boolean | null): void {
  if (errors.length > 0) throw invalidContent(lead, errors);
  if (warnings.length > 0 && !acceptWarnings) throw invalidContent(say('warningsNotAccepted'), warnings);
}

/** Segments are judged by the live release, so their rows stay in the draft. */
export function withoutSegments(draft: Draft, edits: Edit[]): Edit[] {
  const { plural } = draft.model.of(Segment);
  return edits.filter(({ collection }) => collection !== plural);
}

async function scheduledClashes({ tx, content }: Reading, live: Release, subject: Subject, edits: RowChange[]) {
  const warnings: ContentProblem[] = [];
  const planned = await tx.changeSet.findMany({ where: { ...OPEN, state: { not: 'HELD' }, publishAt: { not: null } } });
  for (const { id, note, publishAt } of planned) {
    if (!publishAt || !windowAt(subject, publishAt)) continue;
    const broken = breakageOn(live.with(applyEdits(live, await content.frozenEdits(tx, id)).changes), edits);
    if (broken)
      warnings.push({ rule: `heldBy:${id}`, message: say('heldBySchedule', { note, problem: broken.message }) });
  }
  return warnings;
}

/** What other campaigns and scheduled change sets have against serving these changes on these terms. */
export async function reviewTerms(
  reading: Reading,
  live: Release,
  subject: Subject,
  changes: RowChange[],
): Promise<Findings> {
  const { errors, warnings } = await reviewOverlaps(reading, live, subject, changes);
  return { errors, warnings: [...warnings, ...(await scheduledClashes(reading, live, subject, changes))] };
}

/** A publish's guardrails, and then a campaign's own. */
export async function reviewStart(reading: Reading, draft: Draft, subject: Subject, edits: Edit[]): Promise<Findings> {
  const declared = edits.filter(({ collection }) => collection === DECLARATIONS);
  const errors = declared.map(({ rowId: name }) => ({
    rule: 'sameForEveryone',
    message: say('declarationInCampaign', { name }),
  }));
  if (edits.length === 0) errors.push({ rule: 'nothingSelected', message: say('nothingForCampaign') });
  if (errors.length > 0) return { errors, warnings: [] };

  const intent = { forCampaign: true, campaignId: subject.id };
  const own = await reading.content.review(reading.tx, draft, edits, subject.startsAt, intent);
  if (own.errors.length > 0) return own;
  const beside = await reviewTerms(reading, draft.live, subject, edits);
  return { errors: beside.errors, warnings: [...own.warnings, ...beside.warnings] };
}
