import type { Holder } from '../../players/characters';
import type { Cause } from './causes';
import { Currency } from './currency';
import { NO_CHARACTER, postEntry, readBalance, upToDate, walletsOf, type NewEntry, type WalletKey } from './ledger';
import { openWallets } from './open-wallets';
import { refillTimes } from './refill';
import { regenerationOf } from './regeneration';

/** The holder's wallet of a published currency, which is opened if need be. */
async function walletOf(holder: Holder, currencyId: string): Promise<WalletKey> {
  const { command, accountId } = holder;
  const { owner } = command.release.get(Currency, currencyId);
  const character = owner === 'CHARACTER' ? await holder.character() : undefined;
  const key = { accountId, characterId: character?.id ?? NO_CHARACTER, currencyId };
  const isOpen = (await command.read(walletsOf(accountId, key.characterId))).has(currencyId);
  if (!isOpen) await openWallets(command, accountId, character);
  return key;
}

export async function balanceOf(holder: Holder, currencyId: string): Promise<number> {
  return (await readBalance(holder.command, await walletOf(holder, currencyId))) ?? 0;
}

/** Without what has refilled since the last entry. */
export async function recordedBalanceOf(holder: Holder, currencyId: string): Promise<number> {
  const { accountId, characterId } = await walletOf(holder, currencyId);
  return (await holder.command.read(walletsOf(accountId, characterId))).get(currencyId)?.balance ?? 0;
}

export async function nextRefillOf(holder: Holder, currencyId: string): Promise<Date | null> {
  const held = await upToDate(holder.command, await walletOf(holder, currencyId));
  return held ? refillTimes(held, regenerationOf(holder.command.release, currencyId)).nextRefillAt : null;
}

/** `amount` is not zero. */
export async function changeBalance(holder: Holder, currencyId: string, amount: number, why: Cause): Promise<NewEntry> {
  return postEntry(holder.command, await walletOf(holder, currencyId), amount, why);
}
