import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { SYSTEM } from '../../../core/actor';
import type { Retention } from '../../../core/background';
import { addTime, DAY, SECOND } from '../../../core/clock';
import { runCommand, type Command } from '../../../core/command';
import { Prisma } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { addRecipients } from '../../messages/mail';
import { notifyTeam } from '../../operations/webhooks';
import { decideFor, lockAccounts } from '../../players/accounts';
import { storedEffect, sumEffects } from './amounts';
import { planOf } from './plan';
import { repairPlayer } from './repair-player';
import { settlementsOf } from './settle';

/** Their accounts stay locked for the step, so it is kept short. */
const PLAYERS_PER_STEP = 25;
const MAX_ATTEMPTS = 5;
const RESULTS_KEPT_FOR = 400 * DAY;
const INVOCATION = { action: 'runRepair', actor: SYSTEM, audited: false };

/** The changes and the cursor commit together, so a crash repeats and skips nobody. Returns whether more is left. */
async function takeStep(command: Command, id: string): Promise<boolean> {
  const { tx, now } = command;
  const locked = await tx.sql<unknown[]>`
    SELECT id FROM "Repair" WHERE id = ${id} AND state = 'RUNNING' AND "dueAt" <= ${now} FOR NO KEY UPDATE SKIP LOCKED`;
  if (locked.length === 0) return false;
  const repair = await tx.repair.findUniqueOrThrow({ where: { id } });
  const waiting = await tx.repairResult.findMany({
    where: { repairId: id, accountId: { gt: repair.cursor } },
    select: { accountId: true },
    orderBy: { accountId: 'asc' },
    take: PLAYERS_PER_STEP + 1,
  });
  const accountIds = waiting.slice(0, PLAYERS_PER_STEP).map(({ accountId }) => accountId);

  // Only under these locks is it known which records a refund or another repair has left.
  await lockAccounts(tx, accountIds);
  const settlements = await settlementsOf(command, planOf(command.catalog, repair), accountIds);
  for (const settlement of settlements) {
    await decideFor(command, settlement.accountId);
    await repairPlayer(command, repair, settlement);
  }
  const changed = settlements.filter(({ recordKeys }) => recordKeys.length > 0).map(({ accountId }) => accountId);
  if (repair.apologyId) await addRecipients(command, repair.apologyId, changed);

  const hasMore = waiting.length > PLAYERS_PER_STEP;
  await tx.repair.update({
    where: { id },
    data: {
      ...sumEffects([storedEffect(repair), ...settlements]),
      state: hasMore ? 'RUNNING' : 'DONE',
      cursor: accountIds.at(-1),
      doneCount: { increment: accountIds.length },
      shortCount: { increment: settlements.filter(({ shortfall }) => shortfall.length > 0).length },
      ...{ attempts: 0, error: null, errorZh: null, updatedAt: now },
    },
  });
  return hasMore;
}

async function recordFailure(command: Command, id: string, failure: unknown): Promise<void> {
  const { tx, now } = command;
  const { en: error, zh: errorZh } = failure instanceof Refusal ? failure.said : say('repairStepFailed');
  const [repair] = await tx.repair.updateManyAndReturn({
    where: { id, state: 'RUNNING' },
    data: { error, errorZh, attempts: { increment: 1 }, updatedAt: now, dueAt: addTime(now, 15 * SECOND) },
  });
  if (!repair || repair.attempts < MAX_ATTEMPTS) return;
  await tx.repair.update({ where: { id }, data: { state: 'FAILED' } });
  await notifyTeam(command, {
    kind: 'JOB_FAILED',
    text: `A repair failed after ${repair.doneCount} of ${repair.playerCount} players. It can be resumed.`,
    path: `/repairs/${id}`,
  });
}

/** Repairs take turns, so that a small one does not wait for a large one. */
export async function runRepairs(services: Services, stopping: AbortSignal): Promise<void> {
  const { db, clock, log } = services;
  for (let isBusy = true; isBusy && !stopping.aborted;) {
    await yieldToEventLoop();
    isBusy = false;
    const where = { state: 'RUNNING' as const, dueAt: { lte: clock.now() } };
    for (const { id } of await db.client.repair.findMany({
      where,
      select: { id: true },
      orderBy: { sequence: 'asc' },
    })) {
      try {
        if (await runCommand(services, INVOCATION, (command) => takeStep(command, id))) isBusy = true;
      } catch (error) {
        log.warn({ err: error, repairId: id }, 'A step of a repair failed');
        await runCommand(services, INVOCATION, (command) => recordFailure(command, id, error));
      }
    }
  }
}

/** The repair keeps its totals, and the ledger its entries. */
export const oldResults: Retention = {
  name: 'old repair results',
  table: 'RepairResult',
  keptFor: RESULTS_KEPT_FOR,
  since: (cutoff) =>
    Prisma.sql`"repairId" IN (SELECT id FROM "Repair" WHERE state = 'DONE' AND "updatedAt" < ${cutoff})`,
};
