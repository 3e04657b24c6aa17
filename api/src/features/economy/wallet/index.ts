import type { Feature } from '../../../hooks/feature';
import { WalletResolver } from './admin.resolver';
import { ledgerCheck } from './check-ledger';
import { Currency } from './currency';
import { CharacterBalanceResolver } from './game.resolver';
import { currenciesInWallets, currenciesOfCampaigns } from './held-check';
import { ownerStaysFixed } from './owner-check';
import { walletData } from './player-data';
import { RefillingCurrency } from './regeneration';
import { balanceTraits } from './traits';

export { GrantArgs } from './admin-types';
export { Balance, balancesOf } from './balances';
export { CORE_CAUSES, LedgerCause, offeredCauses, type Cause } from './causes';
export { requireWithinCeiling } from './ceiling';
export { balanceOf, changeBalance, nextRefillOf } from './change-balance';
export { announceChange, NO_CHARACTER, postEntry, selectWallets, writeNote, type StoredWallets } from './ledger';
export { PastLedger } from './past-ledger';
export { withWallets } from './plan';
export { refilled } from './refill';
export { reverseEntries } from './reverse-entries';
export { requireBalancesAsShown } from './shown-balances';
export { Currency };

export const wallet: Feature = {
  collections: [Currency],
  publishChecks: [ownerStaysFixed, currenciesInWallets, currenciesOfCampaigns],
  adminResolvers: [WalletResolver],
  gameResolvers: [CharacterBalanceResolver],
  traits: balanceTraits,
  playerData: { ...walletData, check: ledgerCheck },
};

export const energy: Feature = {
  label: ['Currencies that refill', '自动恢复的货币'],
  collections: [RefillingCurrency],
};
