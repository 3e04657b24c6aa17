import type { Command } from '../../../core/command';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { Holder } from '../../players/characters';
import type { AdjustmentArgs } from './admin-types';
import { requireWithinCeiling } from './ceiling';
import { changeBalance } from './change-balance';
import { writeNote, type NewEntry } from './ledger';
import { requireBalancesAsShown } from './shown-balances';

export async function adjustBalance(command: Command, args: AdjustmentArgs): Promise<NewEntry> {
  const { accountId, characterId, currencyId, amount, reason } = args;
  if (amount === 0) throw invalidField('amount', say('notZero'), 'notZero');
  requireWithinCeiling(command.actor, [amount]);

  const holder = await Holder.target(command, accountId, characterId);
  await requireBalancesAsShown(holder);
  const noteId = writeNote(command, accountId, reason);
  const entry = await changeBalance(holder, currencyId, amount, { cause: 'ADJUSTMENT', noteId });
  command.describe({ before: { balance: entry.balanceAfter - entry.amount }, after: { balance: entry.balanceAfter } });
  return entry;
}
