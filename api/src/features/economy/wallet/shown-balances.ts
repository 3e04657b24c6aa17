import { requireAsShown } from '../../../core/command';
import { invalidField } from '../../../core/errors';
import { isJsonObject } from '../../../core/json';
import { say } from '../../../core/messages';
import type { Holder } from '../../players/characters';
import { balanceOf, recordedBalanceOf } from './change-balance';

/** For a mutation that `@shows` its own `balances`: an amount by the id of each currency that its caller saw. */
export async function requireBalancesAsShown(holder: Holder): Promise<void> {
  const { command } = holder;
  const { balances: shown = {} } = command.shown;
  if (!isJsonObject(shown)) throw invalidField('shown.balances', say('amountsByCurrency'));
  const balances: Record<string, number> = {};
  for (const [currencyId, seen] of Object.entries(shown)) {
    const [recorded, balance] = [await recordedBalanceOf(holder, currencyId), await balanceOf(holder, currencyId)];
    // Refilling alone is no news, and a quick refill would otherwise hold up every grant.
    balances[currencyId] = typeof seen === 'number' && recorded <= seen && seen <= balance ? seen : balance;
  }
  requireAsShown(command, { balances }, () => say('balanceChangedSinceShown'));
}
