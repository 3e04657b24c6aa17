import type { Command } from '../../../core/command';
import type { LedgerEntry } from '../../../core/database';
import type { Cause } from './causes';
import { postEntry, readBalance } from './ledger';

/**
 * Undoes entries of a locked account, whether or not their currencies are still published. What was paid goes back
 * first. What was received and has been spent is `INSUFFICIENT_FUNDS`, unless `takeWhatIsLeft`.
 */
export async function reverseEntries(
  command: Command,
  entries: Pick<LedgerEntry, 'accountId' | 'characterId' | 'currencyId' | 'amount'>[],
  why: Cause,
  takeWhatIsLeft: boolean,
): Promise<void> {
  for (const { accountId, characterId, currencyId, amount } of entries.toSorted((a, b) =>
    Number(a.amount - b.amount),
  )) {
    const key = { accountId, characterId, currencyId };
    const atMost = takeWhatIsLeft ? ((await readBalance(command, key)) ?? 0) : Infinity;
    const taken = Math.min(Number(amount), atMost);
    if (taken !== 0) await postEntry(command, key, -taken, why);
  }
}
