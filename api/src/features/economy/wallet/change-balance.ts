import type { Command } from '../../../core/command';
import type { LedgerEntry } from '../../../core/database';
import type { Holder } from '../../players/characters';
import type { Cause } from './causes';
import { Currency } from './currency';
import { NO_CHARACTER, postEntry, readBalance, type WalletKey } from './ledger';
import { openWallets } from './open-wallets';

/** Runs `attempt` on the holder's wallet of a published currency, and again after opening it if it was not open. */
async function withWallet<Result>(
  command: Command,
  holder: Holder,
  currencyId: string,
  attempt: (key: WalletKey) => Promise<Result | undefined>,
): Promise<Result> {
  const { owner } = command.release.get(Currency, currencyId);
  const character = owner === 'CHARACTER' ? await holder.character(command.tx) : undefined;
  const key = { accountId: holder.accountId, characterId: character?.id ?? NO_CHARACTER, currencyId };

  const result = await attempt(key);
  if (result !== undefined) return result;
  await openWallets(command, holder.accountId, character);
  const retried = await attempt(key);
  if (retried === undefined) throw new Error(`The wallet of ${currencyId} did not open.`);
  return retried;
}

export function balanceOf(command: Command, holder: Holder, currencyId: string): Promise<number> {
  return withWallet(command, holder, currencyId, (key) => readBalance(command.tx, key));
}

/** `amount` is not zero. */
export function changeBalance(
  command: Command,
  holder: Holder,
  currencyId: string,
  amount: number,
  why: Cause,
): Promise<LedgerEntry> {
  return withWallet(command, holder, currencyId, (key) => postEntry(command, key, amount, why));
}

/** Returns the balance afterwards. A price of zero leaves no ledger row. */
export async function spend(
  command: Command,
  holder: Holder,
  currencyId: string,
  price: number,
  why: Cause,
): Promise<number> {
  if (price === 0) return balanceOf(command, holder, currencyId);
  return Number((await changeBalance(command, holder, currencyId, -price, why)).balanceAfter);
}
