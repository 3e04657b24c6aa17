import type { ContentProblem } from '../../../../content';
import { runCommand, type Command } from '../../../../core/command';
import type { ChangeSet, Tx } from '../../../../core/database';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { MutationContext } from '../../../../graphql/context';
import { readTeamPolicy } from '../../../team/policy';
import { pathOf } from './change-set';

export async function policyWantsApproval(reader: Tx, warnings: ContentProblem[]): Promise<boolean> {
  const { approval } = await readTeamPolicy(reader);
  return approval === 'ALWAYS' || (approval === 'ON_WARNINGS' && warnings.length > 0);
}

/** Stops a publish. `ask` files the request, in a command of its own, since this one is rolled back. */
export class NeedsApproval extends Refusal {
  constructor(readonly ask: (command: Command) => Promise<ChangeSet>) {
    super('NOT_ALLOWED', say('needsApproval'));
  }
}

/** Runs a publish. If that needs approval, asks for it and refuses with the way to the request. */
export async function orAskForApproval<Result>(
  { services, run, actor, caller }: MutationContext,
  work: (command: Command) => Promise<Result>,
): Promise<Result> {
  try {
    return await run(work);
  } catch (error) {
    if (!(error instanceof NeedsApproval)) throw error;
    const invocation = { action: 'requestApproval', actor, address: caller.address, audited: true };
    const request = await runCommand(services, invocation, error.ask);
    const url = `${services.adminUrl()}/admin${pathOf(request)}`;
    throw new Refusal('NOT_ALLOWED', say('approvalAsked', { cause: error.said, url }), {
      changeSetId: request.id,
      url,
    });
  }
}
