import { requireAsShown } from '../../../core/command';
import { invalidField } from '../../../core/errors';
import { isJsonObject } from '../../../core/json';
import { say } from '../../../core/messages';
import type { Holder } from '../../players/characters';
import { balanceOf } from './change-balance';

/** For a mutation that `@shows` its own `balances`: an amount by the id of each currency that its caller saw. */
export async function requireBalancesAsShown(holder: Holder): Promise<void> {
  const { command } = holder;
  const { balances: shown = {} } = command.shown;
  if (!isJsonObject(shown)) throw invalidField('shown.balances', say('amountsByCurrency'));
  const balances: Record<string, number> = {};
  for (const currencyId of Object.keys(shown)) balances[currencyId] = await balanceOf(holder, currencyId);
  requireAsShown(command, { balances }, () => say('balanceChangedSinceShown'));
}
