import { addTime, DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { lockTargetAccount, NO_ERASURE, viewAfter, type AccountView } from '../accounts';
import { readTeamPolicy } from '../../team/policy';

async function setErasure(command: Command, accountId: string, eraseAt: Date | null): Promise<AccountView> {
  const account = await lockTargetAccount(command, accountId);
  if ((account.eraseAt === null) === (eraseAt === null)) {
    throw new Refusal('CONFLICT', say(eraseAt ? 'erasureScheduled' : 'erasureNotScheduled'));
  }
  await command.tx.account.update({ where: { id: accountId }, data: { ...NO_ERASURE, eraseAt } });
  command.describe({ before: { eraseAt: account.eraseAt }, after: { eraseAt } });
  return viewAfter(command, accountId);
}

export async function erasureTime({ tx, now }: Command): Promise<Date> {
  const { erasureDelayDays } = await readTeamPolicy(tx);
  return addTime(now, erasureDelayDays * DAY);
}

export async function scheduleErasure(command: Command, accountId: string): Promise<AccountView> {
  return setErasure(command, accountId, await erasureTime(command));
}

export function cancelErasure(command: Command, accountId: string): Promise<AccountView> {
  return setErasure(command, accountId, null);
}
