import type { Release } from '../../../content';
import { insertRows, type NewRow, type Tx } from '../../../core/database';
import type { Cause } from './causes';
import { Currency } from './currency';
import { NO_CHARACTER, type WalletKey } from './ledger';
import { startingBalances, type WalletCharacter } from './open-wallets';

interface Moment {
  accountId: string;
  character?: WalletCharacter;
  at: Date;
  release: Release;
}

type OpenWallet = WalletKey & { balance: number };

const nameOf = ({ accountId, characterId, currencyId }: WalletKey) => `${accountId} ${characterId} ${currencyId}`;

/**
 * The history of wallets that do not exist yet, built in memory in the order of time and then stored at once.
 * It only ever inserts, so it cannot change a real balance.
 */
export class PastLedger {
  private readonly wallets = new Map<string, OpenWallet>();
  private readonly entries: NewRow<'LedgerEntry'>[] = [];

  constructor(private readonly newId: () => string) {}

  /** Opens the wallets of the account, or of its character if one is given, with their starting balances. */
  open(moment: Moment): void {
    const owner = { accountId: moment.accountId, characterId: moment.character?.id ?? NO_CHARACTER };
    for (const [currencyId, amount] of startingBalances(moment.release, moment.character)) {
      const wallet = { ...owner, currencyId, balance: 0 };
      this.wallets.set(nameOf(wallet), wallet);
      this.change(moment, currencyId, amount, { cause: 'STARTING_BALANCE' });
    }
  }

  /** Says whether it happened: the wallet must be open, and able to pay. */
  change({ accountId, character, at, release }: Moment, currencyId: string, amount: number, why: Cause): boolean {
    const ofCharacter = release.get(Currency, currencyId).owner === 'CHARACTER';
    const key = { accountId, characterId: (ofCharacter ? character?.id : null) ?? NO_CHARACTER, currencyId };
    const wallet = this.wallets.get(nameOf(key));
    if (!wallet || wallet.balance + amount < 0) return false;
    if (amount === 0) return true;
    wallet.balance += amount;
    const entry = { ...key, ...why, at, amount, balanceAfter: wallet.balance, ...release.provenance };
    this.entries.push({ ...entry, id: this.newId() });
    return true;
  }

  async store(tx: Tx): Promise<void> {
    await insertRows(tx, 'Wallet', [...this.wallets.values()]);
    await insertRows(tx, 'LedgerEntry', this.entries);
  }
}
