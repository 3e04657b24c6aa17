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
import { harmTo } from './breakage';
import { findingsTogether, reviewerOf, reviewOverlaps, type Reading, type Subject } from './overlaps';

export function requireAccepted({ errors, warnings }: Findings, lead: Message, acceptWarnings?: boolean | null): void {
  if (errors.length > 0) throw invalidContent(lead, errors);
  if (warnings.length > 0 && !acceptWarnings) throw invalidContent(say('warningsNotAccepted'), warnings);
}

/** Segments are judged by the live release, so their rows stay in the draft. */
export function withoutSegments(draft: Draft, edits: Edit[]): Edit[] {
  const { plural } = draft.model.of(Segment);
  return edits.filter(({ collection }) => collection !== plural);
}

async function scheduledClashes(reading: Reading, live: Release, subject: Subject, edits: RowChange[]) {
  const { tx, content } = reading;
  const warnings: ContentProblem[] = [];
  const planned = await tx.changeSet.findMany({ where: { ...OPEN, state: { not: 'HELD' }, publishAt: { not: null } } });
  for (const { id, note, publishAt } of planned) {
    if (!publishAt || !windowAt(subject, publishAt)) continue;
    const next = live.with(applyEdits(live, await content.frozenEdits(tx, id)).changes);
    const harm = await harmTo(reviewerOf(reading), live, next, edits);
    const [first] = [...harm.errors, ...harm.warnings];
    if (first)
      warnings.push({ rule: `heldBy:${id}`, message: say('heldBySchedule', { note, problem: first.message }) });
  }
  return warnings;
}

/** A tester's change set lies on top of whichever campaigns they are in. */
async function testClashes(reading: Reading, live: Release, edits: RowChange[]) {
  const { tx, content } = reading;
  const warnings: ContentProblem[] = [];
  const where = { ...OPEN, fitsLive: true, campaignId: null, testerIds: { isEmpty: false } };
  for (const { id, note } of await tx.changeSet.findMany({ where })) {
    const { changes } = applyEdits(live, await content.frozenEdits(tx, id));
    const [first] = (await findingsTogether(reviewerOf(reading), live, edits, changes)).errors;
    if (first)
      warnings.push({ rule: `tested:${id}`, message: say('togetherWithTest', { note, problem: first.message }) });
  }
  return warnings;
}

/** What other campaigns, and change sets that are scheduled or tested, have against serving these changes on these terms. */
export async function reviewTerms(
  reading: Reading,
  live: Release,
  subject: Subject,
  changes: RowChange[],
): Promise<Findings> {
  const { errors, warnings } = await reviewOverlaps(reading, live, subject, changes);
  const ofSets = [await scheduledClashes(reading, live, subject, changes), await testClashes(reading, live, changes)];
  return { errors, warnings: [...warnings, ...ofSets.flat()] };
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
