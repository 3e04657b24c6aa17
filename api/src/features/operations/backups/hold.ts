import { SYSTEM } from '../../../core/actor';
import { requireAsShown, runCommand, type Command } from '../../../core/command';
import type { Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import type { RestoreHold, WaitingWork } from './types';

async function countWaiting({ housekeeping, features, clock }: Services, reader: Tx): Promise<WaitingWork[]> {
  const waiting = [];
  const ofChores = housekeeping.chores.flatMap(({ outgoing }) => outgoing ?? []);
  for (const work of [...ofChores, ...features.flatMap(({ held }) => held ?? [])]) {
    const [en, zh] = work.label;
    waiting.push({ en, zh, path: work.path, count: await work.countWaiting(reader, clock.now()) });
  }
  return waiting.filter(({ count }) => count > 0);
}

export async function readHold(services: Services): Promise<RestoreHold | null> {
  const { client } = services.db;
  const restore = await client.restore.findFirst({ where: { releasedAt: null } });
  return restore && { ...restore, waiting: await countWaiting(services, client) };
}

/** Returns how many jobs were waiting. */
export async function releaseHold(command: Command, services: Services): Promise<number> {
  const { count } = await command.tx.restore.updateMany({
    where: { releasedAt: null },
    data: { releasedAt: command.now },
  });
  command.emit('overlaysChanged', null);
  if (count === 0) throw new Refusal('CONFLICT', say('noJobsOnHold'));
  const waiting = await countWaiting(services, command.tx);
  const counts = Object.fromEntries(waiting.map((work) => [work.en, work.count]));
  requireAsShown(command, { counts }, () => say('heldJobsChangedSinceShown'));
  command.describe({ after: counts });
  return waiting.reduce((sum, work) => sum + work.count, 0);
}

class AlreadyAudited extends Error {}

/** The command that restores runs no app, so the first start afterwards writes the entry. */
export async function auditRestore(services: Services): Promise<void> {
  const where = { audited: false };
  if ((await services.db.client.restore.count({ where })) === 0) return;
  const invocation = { action: 'restoreBackup', actor: SYSTEM, audited: true, auditsFailure: false };
  await runCommand(services, invocation, async (command) => {
    const [restore] = await command.tx.restore.updateManyAndReturn({ where, data: { audited: true } });
    if (!restore) throw new AlreadyAudited();
    const { fileName, backupAt, restoredAt } = restore;
    command.describe({ after: { fileName, backupAt, restoredAt } });
  }).catch((error: unknown) => {
    if (!(error instanceof AlreadyAudited)) throw error;
  });
}
