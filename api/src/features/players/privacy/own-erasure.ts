import type { Command } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { MutationContext } from '../../../graphql/context';
import {
  confirmPassword,
  lockOwnAccount,
  NO_ERASURE,
  recordEvent,
  toPlayerAccount,
  type PlayerAccount,
} from '../accounts';
import { erasureTime } from './schedule-erasure';

/** Asking again changes nothing, so it cannot put the date off. */
export async function requestErasure(
  context: MutationContext,
  password: string | null | undefined,
): Promise<PlayerAccount> {
  const lockConfirmed = await confirmPassword(context, password);
  return context.run(async (command) => {
    const account = await lockConfirmed(command);
    if (account.eraseAt !== null) return toPlayerAccount(account);
    const eraseAt = await erasureTime(command);
    recordEvent(command, account.id, 'requestErasure', { eraseAt: eraseAt.toISOString() });
    const data = { eraseAt, erasureRequestedAt: command.now };
    return toPlayerAccount(await command.tx.account.update({ where: { id: account.id }, data }));
  });
}

export async function cancelOwnErasure(command: Command): Promise<PlayerAccount> {
  const account = await lockOwnAccount(command);
  if (account.eraseAt === null) return toPlayerAccount(account);
  if (account.erasureRequestedAt === null) throw new Refusal('NOT_ALLOWED', say('erasureByStaff'));
  recordEvent(command, account.id, 'cancelErasure');
  return toPlayerAccount(await command.tx.account.update({ where: { id: account.id }, data: NO_ERASURE }));
}
