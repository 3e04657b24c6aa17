import type { Holder } from '../../players/characters';
import type { Cause } from './causes';
import { Currency } from './currency';
import { NO_CHARACTER, postEntry, readBalance, type NewEntry, type WalletKey } from './ledger';
import { openWallets } from './open-wallets';

/** The holder's wallet of a published currency, which is opened if need be. */
async function walletOf(holder: Holder, currencyId: string): Promise<WalletKey> {
  const { command, accountId } = holder;
  const { owner } = command.release.get(Currency, currencyId);
  const character = owner === 'CHARACTER' ? await holder.character() : undefined;
  const key = { accountId, characterId: character?.id ?? NO_CHARACTER, currencyId };
  if ((await readBalance(command, key)) === undefined) await openWallets(command, accountId, character);
  return key;
}

export async function balanceOf(holder: Holder, currencyId: string): Promise<number> {
  return (await readBalance(holder.command, await walletOf(holder, currencyId))) ?? 0;
}

/** `amount` is not zero. */
export async function changeBalance(holder: Holder, currencyId: string, amount: number, why: Cause): Promise<NewEntry> {
  return postEntry(holder.command, await walletOf(holder, currencyId), amount, why);
}
