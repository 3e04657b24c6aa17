import type { Command } from '../../../core/command';
import type { TeamPolicy, Tx } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { requireTimeZone } from '../../../core/time-zone';
import type { TeamPolicyInput } from './types';

export function readTeamPolicy(reader: Tx): Promise<TeamPolicy> {
  return reader.teamPolicy.findFirstOrThrow();
}

/** Otherwise saving the policy would shut its author out of the page that undoes it. */
async function requireOwnTotp({ tx, actor }: Command): Promise<void> {
  if ((await tx.staff.count({ where: { id: actor.id, totpEnabled: false } })) > 0) {
    throw invalidField('input.requireTotp', say('ownTotpFirst'), 'ownTotpFirst');
  }
}

export async function updateTeamPolicy(command: Command, input: TeamPolicyInput): Promise<TeamPolicy> {
  if (input.requireTotp) await requireOwnTotp(command);
  requireTimeZone('input.timeZone', input.timeZone);
  const before = await readTeamPolicy(command.tx);
  const data = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
  const after = await command.tx.teamPolicy.update({ where: { id: before.id }, data });
  command.describe({ targetType: 'TeamPolicy', before, after });
  return after;
}
