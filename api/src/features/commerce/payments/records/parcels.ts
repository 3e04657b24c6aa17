import type { Release } from '../../../../content';
import { Item } from '../../../economy/bag';
import type { Reward } from '../../../economy/rewards';
import { GameSettings } from '../../../shared/settings';

/** Bounds the work of one payment. The last parcel holds all the rest. */
const MOST_PARCELS = 100;

/**
 * A mail is claimed whole, so nobody could ever claim one that holds more than a bag. A large reward is cut into
 * parcels of half a bag, which leaves room for what the player keeps. The currencies are in the first.
 */
export function parcelsOf(release: Release, { currencies, items }: Reward): Reward[] {
  const cells = Math.ceil(release.settings(GameSettings).bagCells / 2);
  let [parcel, room]: [Reward, number] = [{ currencies, items: [] }, cells];
  const parcels = [parcel];
  for (const { itemId, quantity } of items) {
    const maxStack = release.find(Item, itemId)?.maxStack ?? quantity;
    for (let left = quantity; left > 0;) {
      if (room === 0) {
        parcel = { currencies: [], items: [] };
        room = parcels.push(parcel) < MOST_PARCELS ? cells : Infinity;
      }
      const packed = Math.min(left, room * maxStack);
      parcel.items.push({ itemId, quantity: packed });
      room -= Math.ceil(packed / maxStack);
      left -= packed;
    }
  }
  return parcels;
}
