import { fingerprintEdits, keyOf, vetSelection, writeRelease, type PublishRequest } from '../../../content';
import type { Release } from '../../../core/database';
import type { MutationContext } from '../../../graphql/context';
import { NeedsApproval, orAskForApproval, policyWantsApproval } from './change-sets/approval-policy';
import { requestApproval } from './change-sets/submit';

export function publish(context: MutationContext, request: PublishRequest): Promise<Release> {
  return orAskForApproval(context, async (command) => {
    const { draft, edits, warnings } = await vetSelection(command, request);
    if (await policyWantsApproval(command.tx, warnings)) {
      const vetted = { ...request, only: edits.map(keyOf), fingerprint: fingerprintEdits(edits) };
      throw new NeedsApproval((asking) => requestApproval(asking, vetted));
    }
    return writeRelease(command, draft, edits, { kind: 'PUBLISH', note: request.note });
  });
}
