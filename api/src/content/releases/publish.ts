import type { Command } from '../../core/command';
import type { Release as ReleaseRecord } from '../../core/database';
import { Refusal } from '../../core/errors';
import { selectEdits, type Selection } from '../draft/selection';
import { auditAcceptedWarnings } from '../guardrails/warning';
import { invalidContent } from '../validation/validate-content';
import { review } from './review';
import { writeRelease } from './write-release';

export interface PublishRequest extends Selection {
  note: string;
  acceptWarnings?: boolean | null;
}

export async function publish(command: Command, request: PublishRequest): Promise<ReleaseRecord> {
  const draft = await command.content.lockDraft(command);
  const edits = selectEdits(draft, request);
  if (edits.length === 0) throw new Refusal('CONFLICT', 'There are no pending changes to publish.');

  const { errors, warnings } = await review(command.tx, command.content.publishChecks, draft.live, edits);
  if (errors.length > 0) throw invalidContent('Nothing was published.', errors);
  if (warnings.length > 0 && !request.acceptWarnings) {
    throw invalidContent('Nothing was published, because these warnings have not been accepted.', warnings);
  }
  auditAcceptedWarnings(command, warnings);
  return writeRelease(command, draft, edits, { kind: 'PUBLISH', note: request.note });
}
