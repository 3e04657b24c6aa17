import { requirePermission } from '../../../core/actor';
import { requireAsShown, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Repair, RepairState } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { requireWithinCeiling } from '../../economy/wallet';
import { openMail } from '../../messages/mail';
import type { StartRepairArgs } from './input-types';
import { planOf, planRepair, type Plan } from './plan';
import { forecastOf, MOST_FORECAST } from './preview';
import { countRecords, openRecords } from './records';

async function requireAllowed(command: Command, plan: Plan): Promise<void> {
  const { actor } = command;
  if (typeof actor.grantCeiling !== 'number') return;
  const { largest, coversOnly } = await forecastOf(command, plan);
  requireWithinCeiling(actor, [largest]);
  if (coversOnly !== null) throw new Refusal('FORBIDDEN', say('repairNeedsNoCeiling', { limit: MOST_FORECAST }));
}

/** Fixes the list of players. The job then works through it. */
export async function startRepair(command: Command, { input, reason, apology }: StartRepairArgs): Promise<Repair> {
  const { tx, now, actor } = command;
  if (apology) requirePermission(actor, 'messages.write');
  const plan = await planRepair(command, input);
  const { recordCount, playerCount: affected } = await countRecords(tx, plan);
  requireAsShown(command, { playerCount: affected, recordCount }, () => say('repairChangedSinceShown'));
  await requireAllowed(command, plan);

  const id = newId();
  const apologyId = apology ? await openMail(command, apology) : null;
  const { subjects, leftOutAccountIds, ...stored } = { ...plan, reach: { ...plan.reach } };
  const times = { updatedAt: now, dueAt: now };
  await tx.repair.create({
    data: { ...stored, ...times, id, reason, apologyId, authorName: actor.name, state: 'RUNNING', playerCount: 0 },
  });
  const playerCount = await tx.exec`
    INSERT INTO "RepairResult" ("repairId", "accountId") SELECT DISTINCT ${id}::text, "accountId" FROM ${openRecords(plan)}`;
  if (playerCount === 0) throw new Refusal('CONFLICT', say('nobodyToRepair'));

  command.describe({ targetType: 'Repair', targetId: id, after: { playerCount }, movedValue: true });
  return tx.repair.update({ where: { id }, data: { playerCount } });
}

/** Waits for the step that is under way, which holds the row's lock. */
const STATES = {
  RUNNING: 'repairRunning',
  STOPPED: 'repairStopped',
  FAILED: 'repairFailed',
  DONE: 'repairDone',
} as const;

async function changeState(command: Command, id: string, from: RepairState[], state: RepairState): Promise<Repair> {
  const { tx, now } = command;
  command.describe({ targetType: 'Repair', targetId: id });
  const [changed] = await tx.repair.updateManyAndReturn({
    where: { id, state: { in: from } },
    data: { state, attempts: 0, error: null, errorZh: null, updatedAt: now, dueAt: now },
  });
  if (changed) return changed;
  const repair = await tx.repair.findUnique({ where: { id } });
  throw repair
    ? new Refusal('CONFLICT', say('repairInState', { state: say(STATES[repair.state]) }))
    : notFound('repair', id);
}

export const stopRepair = (command: Command, id: string) => changeState(command, id, ['RUNNING'], 'STOPPED');

export async function resumeRepair(command: Command, id: string): Promise<Repair> {
  const repair = await changeState(command, id, ['STOPPED', 'FAILED'], 'RUNNING');
  await requireAllowed(command, planOf(command.catalog, repair));
  return repair;
}
