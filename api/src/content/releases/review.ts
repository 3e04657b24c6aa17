import type { Tx } from '../../core/database';
import type { Content } from '../content';
import type { Release } from '../release';
import type { RowChange } from '../rows';
import { validateContent, type ContentProblem } from '../validation/validate-content';

/** Errors block a publish. Warnings must be accepted. */
export interface Findings {
  errors: ContentProblem[];
  warnings: ContentProblem[];
}

export interface Proposal {
  reader: Tx;
  live: Release;
  /** The live release with the changes applied. */
  next: Content;
  changes: RowChange[];
}

/** A feature's own rule about what may be published. */
export type PublishCheck = (proposal: Proposal) => Promise<Partial<Findings>>;

/** One that may also need the time. The app supplies it. */
export type TimedPublishCheck = (proposal: Proposal, now: Date) => Promise<Partial<Findings>>;

export async function review(
  reader: Tx,
  checks: PublishCheck[],
  live: Release,
  changes: RowChange[],
): Promise<Findings> {
  const next = live.with(changes);
  let findings: Findings = { errors: validateContent(next), warnings: [] };
  for (const check of checks) {
    const { errors = [], warnings = [] } = await check({ reader, live, next, changes });
    findings = { errors: [...findings.errors, ...errors], warnings: [...findings.warnings, ...warnings] };
  }
  return findings;
}
