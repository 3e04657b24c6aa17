import { formatNumber, warningAt, type Content, type Row, type PublishCheck } from '../../../content';
import type { Translated } from '../../../graphql/directives/decorators';
import { UsableItem, type Reward } from '../rewards';
import { Currency } from '../wallet';
import { MallPrice } from './mall-price';
import { contentsOf, lowestPriceFrom } from './offer';

/** A way of turning an item back into currency. */
export interface Resale {
  /** Continues "pays back 50 Coins": "when recycled". */
  when: Translated;
  /** What one of the item gives. */
  worth: (content: Content, itemId: string) => Reward['currencies'];
}

function returnOf(content: Content, offer: MallPrice, { worth }: Resale) {
  const amountIn = (lines: Reward['currencies']) =>
    lines.reduce((sum, { currencyId, amount }) => sum + (currencyId === offer.currencyId ? amount : 0), 0);
  const { currencies, items } = contentsOf(offer);
  return {
    direct: amountIn(currencies),
    resold: items.reduce((sum, { itemId, quantity }) => sum + quantity * amountIn(worth(content, itemId)), 0),
  };
}

function profitCheck(resale: Resale, applies: (offer: MallPrice, resold: number) => boolean): PublishCheck {
  return ({ live, next, now }) => {
    const profitOf = (content: Content, offer?: MallPrice) => {
      const price = offer ? lowestPriceFrom(offer, now) : null;
      if (!offer || price === null) return 0;
      const { direct, resold } = returnOf(content, offer, resale);
      return applies(offer, resold) ? Math.max(0, direct + resold - price) : 0;
    };
    const warnings = next.all(MallPrice).flatMap((offer) => {
      const profit = profitOf(next, offer);
      if (profit <= profitOf(live, live.find(MallPrice, offer.id))) return [];
      const price = lowestPriceFrom(offer, now) ?? 0;
      const name = next.find(Currency, offer.currencyId)?.name ?? offer.currencyId;
      const [cost, back] = [formatNumber(price), formatNumber(price + profit)];
      const [en, zh] = resale.when;
      return warningAt(next.model.of(MallPrice), offer as unknown as Row, {
        rule: 'paysMoreThanItCosts',
        path: price === offer.price ? 'price' : 'salePrice',
        params: { price, paysBack: price + profit },
        text: [`is ${cost} ${name}, but the goods pay back ${back} ${en}`, `为 ${cost} ${name}，但${zh}可获得 ${back}`],
      });
    });
    return Promise.resolve({ warnings });
  };
}

/** A check that warns when an offer's items would give back more of its currency than it costs. */
export const resaleCheck = (resale: Resale) => profitCheck(resale, (_offer, resold) => resold > 0);

export const usingPaysNoProfit = resaleCheck({
  when: ['when used', '使用后'],
  worth: (content, itemId) => content.find(UsableItem, itemId)?.useReward?.currencies ?? [],
});

/** With a limit, such a bundle is a gift. */
export const bundlesPayNoProfit = profitCheck(
  { when: ['at once, with no limit', '不限购且购买后立即'], worth: () => [] },
  ({ purchaseLimit }) => purchaseLimit === null,
);
