import {
  applyEdits,
  changedFields,
  keyOf,
  layOver,
  mergeEdit,
  problemAt,
  Release,
  type Content,
  type ContentProblem,
  type ContentStore,
  type Findings,
  type PublishCheck,
  type RowChange,
} from '../../../../content';
import type { Campaign, Tx } from '../../../../core/database';
import { say } from '../../../../core/messages';
import { warningKey } from '../../releases';
import { called, openCampaigns } from '../campaign';
import type { Terms } from '../terms';
import { canMeet } from './meeting';

export interface Reading {
  tx: Tx;
  content: ContentStore;
  now: Date;
}

export type Reviewer = Parameters<PublishCheck>[0]['reviewAsOverlay'];

export const reviewerOf =
  ({ tx, content }: Reading): Reviewer =>
  (onto, changes) =>
    content.review(tx, onto, changes, null, { forCampaign: true });

/** A campaign, or one that is yet to start and so will lie on top. */
export type Subject = Terms & Partial<Pick<Campaign, 'id' | 'sequence'>>;

/** A change set of another campaign, which a player may be served together with the subject. */
export interface Neighbour {
  campaign: Campaign;
  changes: RowChange[];
  isAbove: boolean;
}

/** Paused and held ones count, since they may come back without another review. */
export async function neighboursOf({ tx, content, now }: Reading, live: Content, subject: Subject) {
  const neighbours: Neighbour[] = [];
  for (const campaign of await openCampaigns(tx, now)) {
    if (campaign.id === subject.id || !canMeet(subject, campaign, now)) continue;
    const isAbove = subject.sequence !== undefined && campaign.sequence > subject.sequence;
    for (const set of campaign.changeSets) {
      const { changes } = applyEdits(live, await content.frozenEdits(tx, set.id), () => true);
      neighbours.push({ campaign, changes, isAbove });
    }
  }
  return neighbours;
}

export const about = ({ id, name }: Campaign) => ({ campaignId: id, name });

/** The values that both change, and differently. */
export function sharedValues(live: Content, own: RowChange[], { campaign, changes, isAbove }: Neighbour) {
  const theirs = new Map(changes.map((change) => [keyOf(change), change]));
  const shared = own.filter((change) => theirs.has(keyOf(change)));
  const under = live.with(shared.flatMap((change) => theirs.get(keyOf(change)) ?? []));
  const message = say(isAbove ? 'overlapLoses' : 'overlapWins', called(campaign));
  return shared.flatMap((change): ContentProblem[] => {
    const [table, paths] = [live.model.specAt(change), new Set<string>()];
    mergeEdit(under, change, ({ path }) => !!paths.add(path.join('.') || 'id'));
    const row = change.before ?? change.data ?? { id: change.rowId };
    const problem = { message, rule: `overlaps:${campaign.id}`, params: about(campaign) };
    return table ? [...paths].map((path) => problemAt(table, row, { ...problem, path })) : [];
  });
}

/** Someone may choose such a price. Between two campaigns it is a value that nobody has chosen. */
const ERRORS_TOGETHER = new Set(['aboveRegular']);

/** What the guardrails find in two sets of changes together, and not in the upper one alone. */
export async function findingsTogether(review: Reviewer, live: Release, lower: RowChange[], upper: RowChange[]) {
  const under = new Release(live.version, layOver(live, { changes: lower }), live.recorded);
  const laid = upper
    .map((change) => ({ ...change, before: under.row(change), data: mergeEdit(under, change, () => true) }))
    .filter(({ before, data }) => changedFields(before, data).length > 0);
  const { errors, warnings } = await review(under, laid);
  if (errors.length + warnings.length === 0) return { errors, warnings };

  const alone = [await review(live, upper), await review(live, lower)];
  const known = new Set(alone.flatMap((each) => [...each.errors, ...each.warnings]).map(warningKey));
  const isNew = (problem: ContentProblem) => !known.has(warningKey(problem));
  const isError = ({ rule = '' }: ContentProblem) => ERRORS_TOGETHER.has(rule);
  return {
    errors: [...errors, ...warnings.filter(isError)].filter(isNew),
    warnings: warnings.filter((warning) => isNew(warning) && !isError(warning)),
  };
}

/** What comes of serving these changes beside each other open campaign. */
export async function reviewOverlaps(reading: Reading, live: Release, subject: Subject, own: RowChange[]) {
  const findings: Findings = { errors: [], warnings: [] };
  for (const neighbour of await neighboursOf(reading, live, subject)) {
    const { campaign, changes, isAbove } = neighbour;
    const together = await (isAbove
      ? findingsTogether(reviewerOf(reading), live, own, changes)
      : findingsTogether(reviewerOf(reading), live, changes, own));
    const blamed = ({ collection, rowId, title, path, rule, message: problem }: ContentProblem): ContentProblem => ({
      ...{ collection, rowId, title, path, rule: `together:${rule}:${campaign.id}`, params: about(campaign) },
      message: say('togetherWithCampaign', { ...called(campaign), problem }),
    });
    findings.errors.push(...together.errors.map(blamed));
    findings.warnings.push(...sharedValues(live, own, neighbour), ...together.warnings.map(blamed));
  }
  return findings;
}
