import type { Tx } from '../../core/database';
import { say } from '../../core/messages';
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

export interface Proposal {
  reader: Tx;
  now: Date;
  /** Later than `now` while a time is being chosen for a change set. */
  goesLiveAt: Date;
  live: Release;
  /** The live release with the changes applied. */
  next: Content;
  changes: RowChange[];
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

export async function review(checks: PublishCheck[], proposal: Omit<Proposal, 'next'>): Promise<Findings> {
  const { live, changes } = proposal;
  const next = live.with(changes);
  let findings: Findings = { errors: explainStranded(live, await validateInTurns(next)), warnings: [] };
  for (const check of checks) {
    const { errors = [], warnings = [] } = await check({ ...proposal, next });
    findings = { errors: [...findings.errors, ...errors], warnings: [...findings.warnings, ...warnings] };
  }
  return findings;
}
