import type { Command } from '../../../core/command';
import type { Tx } from '../../../core/database';
import { invalidField, notFound } from '../../../core/errors';
import { say } from '../../../core/messages';
import { requirePlayers } from '../../players/accounts';
import { changeGate } from './gate-rules';
import { MAX_TESTERS, type MaintenanceTester } from './types';

export function listTesters(reader: Tx): Promise<MaintenanceTester[]> {
  return reader.sql`
    SELECT id, coalesce(username, '#' || "supportCode") AS name, "addedAt"
    FROM "MaintenanceTester" JOIN "Account" ON id = "accountId"`;
}

export async function addTesters(command: Command, players: string[]): Promise<number> {
  const { tx, now } = command;
  await changeGate(command);
  const accountIds = await requirePlayers(tx, players);
  const data = accountIds.map((accountId) => ({ accountId, addedAt: now }));
  const { count } = await tx.maintenanceTester.createMany({ data, skipDuplicates: true });
  if ((await tx.maintenanceTester.count()) > MAX_TESTERS)
    throw invalidField('players', say('tooManyTesters', { limit: MAX_TESTERS }));
  command.describe({ after: { accountIds } });
  return count;
}

export async function removeTester(command: Command, accountId: string): Promise<boolean> {
  await changeGate(command);
  const { count } = await command.tx.maintenanceTester.deleteMany({ where: { accountId } });
  if (count === 0) throw notFound('tester', accountId);
  return true;
}
