import type { Release } from '../../../content';
import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { Currency } from './currency';
import { NO_CHARACTER, postEntry } from './ledger';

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
  const starting = startingBalances(command.release, character);
  const owner = { accountId, characterId: character?.id ?? NO_CHARACTER };
  const opened = await command.tx.wallet.createManyAndReturn({
    data: [...starting.keys()].map((currencyId) => ({ ...owner, currencyId, balance: 0 })),
    skipDuplicates: true,
  });
  for (const { currencyId } of opened) {
    const amount = starting.get(currencyId);
    if (amount) await postEntry(command, { ...owner, currencyId }, amount, { cause: 'STARTING_BALANCE' });
  }
}
