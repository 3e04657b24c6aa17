import { DAY } from '../../../core/clock';
import type { Tx } from '../../../core/database';
import { totalReward, type Reward } from '../rewards';
import type { LimitPeriod, MallPrice } from './mall-price';

/** A window includes its start and not its end. */
function isWithin(now: Date, start: string | null, end: string | null): boolean {
  return (start === null || now >= new Date(start)) && (end === null || now < new Date(end));
}

export const isOnOffer = (offer: MallPrice, now: Date) => isWithin(now, offer.availableFrom, offer.availableUntil);

export function priceAt({ price, salePrice, saleStartsAt, saleEndsAt }: MallPrice, now: Date): number {
  return salePrice !== null && isWithin(now, saleStartsAt, saleEndsAt) ? salePrice : price;
}

/** The least that it will cost from now on, or null when it will never be sold again. */
export function lowestPriceFrom({ price, salePrice, saleEndsAt, availableUntil }: MallPrice, now: Date): number | null {
  if (!isWithin(now, null, availableUntil)) return null;
  return salePrice !== null && isWithin(now, null, saleEndsAt) ? Math.min(price, salePrice) : price;
}

export function contentsOf({ itemId, reward }: MallPrice): Reward {
  return itemId === null
    ? (reward ?? { currencies: [], items: [] })
    : { currencies: [], items: [{ itemId, quantity: 1 }] };
}

export const goodsOf = (offer: MallPrice, quantity: number): Reward => totalReward(contentsOf(offer), quantity);

/** Days begin at midnight UTC, and weeks on Monday. */
function periodAround(period: LimitPeriod, now: Date): { start: Date; end: Date | null } {
  if (period === 'EVER') return { start: new Date(0), end: null };
  const [daysGone, days] = period === 'DAY' ? [0, 1] : [(now.getUTCDay() + 6) % 7, 7];
  const start = (Math.floor(now.getTime() / DAY) - daysGone) * DAY;
  return { start: new Date(start), end: new Date(start + days * DAY) };
}

/** How many more the account may buy, and when that starts again. A refunded purchase does not count. */
export async function allowanceOf(reader: Tx, accountId: string, offer: MallPrice, now: Date) {
  if (offer.purchaseLimit === null) return { remaining: null, resetsAt: null };
  const { start, end } = periodAround(offer.limitPeriod, now);
  const { _sum } = await reader.purchase.aggregate({
    where: { accountId, mallPriceId: offer.id, at: { gte: start }, refundedAt: null },
    _sum: { quantity: true },
  });
  return { remaining: Math.max(0, offer.purchaseLimit - (_sum.quantity ?? 0)), resetsAt: end };
}
