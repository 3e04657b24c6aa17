import type { Feature } from '../../../hooks/feature';
import { WalletResolver } from './admin.resolver';
import { ledgerCheck } from './check-ledger';
import { Currency } from './currency';
import { CharacterBalanceResolver } from './game.resolver';
import { currenciesInWallets } from './held-check';
import { ownerStaysFixed } from './owner-check';
import { walletData } from './player-data';

export { GrantArgs } from './admin-types';
export { Balance, balancesOf, openMissingWallets } from './balances';
export { CORE_CAUSES, LedgerCause, offeredCauses, type Cause } from './causes';
export { requireWithinCeiling } from './ceiling';
export { balanceOf, changeBalance } from './change-balance';
export { announceChange, NO_CHARACTER, postEntry, writeNote } from './ledger';
export { PastLedger } from './past-ledger';
export { withWallets } from './plan';
export { reverseEntries } from './reverse-entries';
export { requireBalancesAsShown } from './shown-balances';
export { Currency };

export const wallet: Feature = {
  collections: [Currency],
  publishChecks: [ownerStaysFixed, currenciesInWallets],
  adminResolvers: [WalletResolver],
  gameResolvers: [CharacterBalanceResolver],
  playerData: { ...walletData, check: ledgerCheck },
};
