import type { Tx } from '../../core/database';
import { say } from '../../core/messages';
import { secretsLeftPublic } from '../declarations/hidden';
import { problemOf, rowsWithoutTable } from '../declarations/problems';
import type { ContentModel } from '../model/model';
import { forecastForClients } from '../promises/forecast';
import type { Schemas } from '../schema/schemas';
import type { Content } from '../state/content';
import type { Release } from '../state/release';
import type { RowChange } from '../rows';
import { validateContent, validateInTurns } from '../validation/validate-content';
import type { ContentProblem } from '../validation/validate-rows';

/** Errors block a publish. Warnings must be accepted. */
export interface Findings {
  errors: ContentProblem[];
  warnings: ContentProblem[];
}

/** What a review is for. Without any of these, the changes are to become a release. */
export interface Intent {
  /** They are to lie on the live release for a campaign's players, and leave it as it is. */
  forCampaign?: boolean;
  /** The campaign that they belong to. */
  campaignId?: string | null;
  /** Nobody will read the warnings, so a costly check for them may be left out. */
  errorsOnly?: boolean;
}

export interface Proposal {
  intent: Intent;
  reader: Tx;
  now: Date;
  /** Later than `now` while a time is being chosen for a change set. */
  goesLiveAt: Date;
  live: Release;
  /** The live release with the changes applied. */
  next: Content;
  /** Of the rows of its collections. For declarations, compare the two models. */
  changes: RowChange[];
  frozenEdits: (changeSetId: string) => Promise<RowChange[]>;
  /** Reviews other changes as a campaign's, on any release. A check that calls it must not do so `forCampaign`. */
  reviewAsOverlay: (onto: Release, changes: RowChange[]) => Promise<Findings>;
}

/** A feature's own rule about what may be published. */
export type PublishCheck = (proposal: Proposal) => Promise<Partial<Findings>>;

/** Nobody could have published such a reference, so its row went with a module or a declaration. */
function explainStranded(live: Release, errors: ContentProblem[]): ContentProblem[] {
  if (!errors.some(({ rule }) => rule === 'reference')) return errors;
  const known = new Set(validateContent(live).map(({ message }) => message.en));
  return errors.map((error) =>
    error.rule === 'reference' && known.has(error.message.en)
      ? { ...error, rule: 'stranded', message: say('stranded', { problem: error.message }) }
      : error,
  );
}

/** `drafted` is the model that the changes were made under, when they are chosen from the draft. */
export async function review(
  checks: PublishCheck[],
  { schemas, drafted }: { schemas: Schemas; drafted?: ContentModel },
  asked: Omit<Proposal, 'next'>,
): Promise<Findings> {
  const { live } = asked;
  const read = await live.read(asked.changes);
  const next = live.with(read);
  const unusable = [
    ...(await schemas.mistakesIn(next.model)).map(problemOf),
    ...forecastForClients(live, next.model).mistakes.map(problemOf),
    ...rowsWithoutTable(live, next, live.model.including(drafted ?? live.model)),
    ...(drafted ? secretsLeftPublic(live, { drafted, next: next.model }, read) : []),
  ];
  if (unusable.length > 0) return { errors: unusable, warnings: [] };

  const proposal = { ...asked, changes: read.filter(({ collection }) => next.model.find(collection)) };
  let findings: Findings = { errors: explainStranded(live, await validateInTurns(next)), warnings: [] };
  for (const check of checks) {
    const { errors = [], warnings = [] } = await check({ ...proposal, next });
    findings = { errors: [...findings.errors, ...errors], warnings: [...findings.warnings, ...warnings] };
  }
  return findings;
}
