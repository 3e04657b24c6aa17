import type { Content } from '../../../content';
import { isWithin } from '../../../core/clock';
import { defineRead, type Reader } from '../../../core/database';
import { gameDays } from '../../shared/settings';
import { totalReward, type Reward } from '../rewards';
import type { MallPrice } from './mall-price';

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

const FOR_GOOD = { startsAt: new Date(0), endsAt: null };

/** A refunded purchase does not count. */
const quantityBought = defineRead(async (tx, keys: readonly [accountId: string, offerId: string, since: string][]) => {
  const [accountIds, offerIds, starts] = [0, 1, 2].map((part) => keys.map((key) => key[part]));
  const rows = await tx.sql<{ bought: bigint | null }[]>`
    SELECT (SELECT sum(quantity) FROM "Purchase" WHERE "accountId" = asked.account AND "mallPriceId" = asked.offer
      AND at >= asked.since::timestamptz AND "refundedAt" IS NULL) AS bought
    FROM unnest(${accountIds}::text[], ${offerIds}::text[], ${starts}::text[])
      WITH ORDINALITY AS asked(account, offer, since, place) ORDER BY place`;
  return rows.map(({ bought }) => Number(bought));
});

/** How many more the account may buy, and when that starts again. */
export async function allowanceOf(read: Reader, content: Content, accountId: string, offer: MallPrice, now: Date) {
  if (offer.purchaseLimit === null) return { remaining: null, resetsAt: null };
  const { startsAt, endsAt } =
    offer.limitPeriod === 'EVER' ? FOR_GOOD : gameDays(content).periodOf(offer.limitPeriod, now);
  const bought = await read(quantityBought([accountId, offer.id, startsAt.toISOString()]));
  return { remaining: Math.max(0, offer.purchaseLimit - bought), resetsAt: endsAt };
}
