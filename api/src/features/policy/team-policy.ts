import type { Command } from '../../core/command';
import type { TeamPolicy, Tx } from '../../core/database';
import type { TeamPolicyInput } from './types';

export function readTeamPolicy(reader: Tx): Promise<TeamPolicy> {
  return reader.teamPolicy.findFirstOrThrow();
}

export async function updateTeamPolicy(command: Command, input: TeamPolicyInput): Promise<TeamPolicy> {
  const before = await readTeamPolicy(command.tx);
  const data = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
  const after = await command.tx.teamPolicy.update({ where: { id: before.id }, data });
  command.describe({ targetType: 'TeamPolicy', before, after });
  return after;
}
