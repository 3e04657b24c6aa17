import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import type { Draft, Edit } from '../draft/draft';
import { selectEdits, type Selection } from '../draft/selection';
import { auditAcceptedWarnings } from '../guardrails/warning';
import { invalidContent, type ContentProblem } from '../validation/validate-rows';
import type { Findings } from './review';

export interface PublishRequest extends Selection {
  note: string;
  acceptWarnings?: boolean | null;
}

/** Edits of the locked draft that may be published, with the warnings that the caller accepted. */
export interface Vetted {
  draft: Draft;
  edits: Edit[];
  warnings: ContentProblem[];
}

export function requirePublishable({ errors, warnings }: Findings, acceptWarnings?: boolean | null): void {
  if (errors.length > 0) throw invalidContent(say('nothingPublished'), errors);
  if (warnings.length > 0 && !acceptWarnings) {
    throw invalidContent(say('warningsNotAccepted'), warnings);
  }
}

/** The start of every way out of the draft: publishing, scheduling, testing and asking for approval. */
export async function vetSelection(
  command: Command,
  request: PublishRequest,
  publishAt?: Date | null,
): Promise<Vetted> {
  const draft = await command.content.lockDraft(command);
  const edits = selectEdits(draft, request);
  if (edits.length === 0) throw new Refusal('CONFLICT', say('nothingToPublish'));

  const findings = await command.content.review(command.tx, draft, edits, publishAt);
  requirePublishable(findings, request.acceptWarnings);
  auditAcceptedWarnings(command, findings.warnings);
  return { draft, edits, warnings: findings.warnings };
}
