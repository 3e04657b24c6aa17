import {
  formatNumber,
  isJump,
  jumpsIn,
  warningAt,
  type Content,
  type RowChange,
  type PublishCheck,
} from '../../../content';
import { Item } from '../bag';
import { MallPrice } from './mall-price';
import { contentsOf, lowestPriceFrom } from './offer';

/** The most that one of each item can be said to cost: as if the rest of the bundle were free. */
function unitPrices(offer: MallPrice, price: number | null) {
  if (price === null) return [];
  return contentsOf(offer).items.map(({ itemId, quantity }) => ({
    itemId,
    key: `${itemId}/${offer.currencyId}`,
    each: price / quantity,
  }));
}

/** Only an offer of one kind of item says what that item is worth. */
function goingRates(live: Content, now: Date): Map<string, number> {
  const rates = new Map<string, number>();
  for (const offer of live.all(MallPrice)) {
    const { currencies, items } = contentsOf(offer);
    if (currencies.length > 0 || items.length !== 1 || lowestPriceFrom(offer, now) === null) continue;
    for (const { key, each } of unitPrices(offer, offer.price)) {
      if (each > 0) rates.set(key, Math.min(each, rates.get(key) ?? Infinity));
    }
  }
  return rates;
}

/** Removing an offer may list its item at a default price instead. */
function newlyDerived(live: Content, next: Content, collection: string): RowChange[] {
  const { table, sources } = next.served(collection);
  return [...sources.keys()]
    .filter((rowId) => !live.served(collection).sources.has(rowId))
    .map((rowId) => ({ collection, rowId, before: null, data: table.get(rowId) ?? null }));
}

/** A new offer or bundle has no earlier price to jump from, so it is measured against what the mall asks today. */
export const offersDoNotUndercut: PublishCheck = (proposal) => {
  const { now, live, next, changes } = proposal;
  const collection = next.model.of(MallPrice);
  const rates = goingRates(live, now);
  const pricesOf = (offer?: MallPrice) => (offer ? unitPrices(offer, lowestPriceFrom(offer, now)) : []);

  const warnings = [...changes, ...newlyDerived(live, next, collection.plural)].flatMap((change) => {
    if (change.collection !== collection.plural || jumpsIn(proposal, change).length > 0) return [];
    const known = pricesOf(live.find(MallPrice, change.rowId));
    return pricesOf(next.find(MallPrice, change.rowId)).flatMap(({ itemId, key, each }) => {
      const rate = rates.get(key) ?? 0;
      const isLive = known.some((old) => old.key === key && old.each <= each);
      if (isLive || each >= rate || !isJump(rate, each)) return [];
      const name = next.find(Item, itemId)?.name ?? itemId;
      const [asked, usual] = [formatNumber(each), formatNumber(rate)];
      return warningAt(collection, change.data, {
        rule: 'undercut',
        path: 'price',
        params: { itemId, before: rate, after: each },
        text: [
          `comes to ${asked} for each ${name}, which sells for ${usual} now`,
          `折合每件${name} ${asked}，而目前售价为 ${usual}`,
        ],
      });
    });
  });
  return Promise.resolve({ warnings });
};
