import type { Release } from '../../../content';
import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { Currency } from './currency';
import { newWallet, NO_CHARACTER, postEntry, walletsOf } from './ledger';

export type WalletCharacter = Pick<Character, 'id' | 'hasStarterKit'>;

/** The published currencies of an account, or of one of its characters, with what each starts at. */
export function startingBalances(release: Release, character?: WalletCharacter): Map<string, number> {
  const currencies = release.all(Currency).filter(({ owner }) => (owner === 'CHARACTER') === (character !== undefined));
  return new Map(
    currencies.map(({ id, startingBalance }) => [id, character?.hasStarterKit === false ? 0 : startingBalance]),
  );
}

/** Opens the wallets that a locked account, or one of its characters, lacks. Each gets its starting balance once. */
export async function openWallets(command: Command, accountId: string, character?: WalletCharacter): Promise<void> {
  const characterId = character?.id ?? NO_CHARACTER;
  const balances = await command.read(walletsOf(accountId, characterId));
  for (const [currencyId, amount] of startingBalances(command.release, character)) {
    if (balances.has(currencyId)) continue;
    const key = { accountId, characterId, currencyId };
    balances.set(currencyId, 0);
    command.write(newWallet({ ...key, balance: 0 }));
    if (amount) await postEntry(command, key, amount, { cause: 'STARTING_BALANCE' });
  }
}
