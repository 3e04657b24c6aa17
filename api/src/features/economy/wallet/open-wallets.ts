import type { Release } from '../../../content';
import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { createdAtOf } from '../../players/accounts';
import { Currency } from './currency';
import { announceChange, newWallet, NO_CHARACTER, walletsOf, writeEntry } from './ledger';
import { firstRefillAt } from './refill';
import { regenerationOf } from './regeneration';

export type WalletCharacter = Pick<Character, 'id' | 'hasStarterKit'>;

/** The published currencies of an account, or of one of its characters, with what each starts at. */
export function startingBalances(release: Release, character?: WalletCharacter): Map<string, number> {
  const currencies = release.all(Currency).filter(({ owner }) => (owner === 'CHARACTER') === (character !== undefined));
  return new Map(
    currencies.map(({ id, startingBalance }) => [id, character?.hasStarterKit === false ? 0 : startingBalance]),
  );
}

/** Opens the wallets that a locked account, or one of its characters, lacks. Each gets its starting balance once. */
export async function openWallets(
  command: Command,
  accountId: string,
  character?: WalletCharacter & { createdAt: Date },
): Promise<void> {
  const characterId = character?.id ?? NO_CHARACTER;
  const wallets = await command.read(walletsOf(accountId, characterId));
  for (const [currencyId, amount] of startingBalances(command.release, character)) {
    const refilledAt =
      !wallets.has(currencyId) && regenerationOf(command.release, currencyId)
        ? await firstRefillAt(command, currencyId, character?.createdAt ?? (await createdAtOf(command, accountId)))
        : null;
    if (wallets.has(currencyId)) continue;
    const [key, held] = [
      { accountId, characterId, currencyId },
      { balance: 0, refilledAt },
    ];
    wallets.set(currencyId, held);
    command.write(newWallet({ ...key, balance: 0, refilledAt: refilledAt === null ? null : new Date(refilledAt) }));
    if (amount === 0) continue;
    writeEntry(command, key, held, amount, { cause: 'STARTING_BALANCE' });
    command.describe({ movedValue: true });
    announceChange(command, accountId);
  }
}
