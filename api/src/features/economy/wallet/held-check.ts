import { keptAfterCampaign, stillHeld } from '../../../content';
import { Prisma } from '../../../core/database';
import { Currency } from './currency';

export const currenciesInWallets = stillHeld(Currency, {
  text: ['is in the wallets of {players}', '仍有{players}持有余额'],
  holders: (ids) => Prisma.sql`
    SELECT "currencyId" AS "rowId", "accountId" FROM "Wallet" WHERE "currencyId" = ANY(${ids}) AND balance > 0`,
});

export const currenciesOfCampaigns = keptAfterCampaign(Currency, [
  'players keep their balance but cannot spend it',
  '玩家的余额仍会保留，但无法使用',
]);
