import { ownersIn } from '../../../core/command';
import type { Feature } from '../../../hooks/feature';
import { PurchaseResolver } from './admin.resolver';
import { saleCalendar } from './calendar';
import { MallResolver } from './game.resolver';
import { MallPrice } from './mall-price';
import { bundlesPayNoProfit, usingPaysNoProfit } from './resale-check';
import { salesAreCheaper, windowsOutlastTheWait } from './sale-checks';
import { purchaseTraits } from './traits';
import { offersDoNotUndercut } from './undercut-check';

export { goodsOf, lowestPriceFrom, priceAt } from './offer';
export { resaleCheck } from './resale-check';
export { MallPrice };

export const mall: Feature = {
  playerLinks: { playersOf: ownersIn('Purchase') },
  collections: [MallPrice],
  publishChecks: [offersDoNotUndercut, salesAreCheaper, windowsOutlastTheWait, usingPaysNoProfit, bundlesPayNoProfit],
  adminResolvers: [PurchaseResolver],
  gameResolvers: [MallResolver],
  calendar: saleCalendar,
  traits: purchaseTraits,
  playerData: {
    export: async (reader, accountId) => ({
      purchases: await reader.purchase.findMany({
        where: { accountId },
        omit: { sequence: true },
        orderBy: { sequence: 'asc' },
      }),
    }),
  },
};
