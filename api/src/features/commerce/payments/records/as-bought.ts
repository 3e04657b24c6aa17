import type { Release } from '../../../../content';
import { addTime, MINUTE } from '../../../../core/clock';
import type { Command } from '../../../../core/command';
import { totalReward } from '../../../economy/rewards';
import { decideAfreshFor } from '../../../players/accounts';
import { Product } from '../product';
import { servedInThePast } from './campaigns-then';
import type { OwnedPayment, Payment } from './stored-payment';

/** How long a store's sheet may have been open before the player paid. */
const AT_THE_TILL = 10 * MINUTE;

export function productOf(release: Release, { store, productId, storeProductId }: Payment): Product | undefined {
  if (productId !== null) return release.find(Product, productId);
  const field = store === 'apple' ? 'appleProductId' : 'googleProductId';
  return storeProductId === null ? undefined : release.all(Product).find((some) => some[field] === storeProductId);
}

function givesAsMuch(product: Product, other: Product): boolean {
  const [given, owed] = [totalReward(product.reward ?? {}), totalReward(other.reward ?? {})];
  return (
    owed.currencies.every((line) =>
      given.currencies.some(({ currencyId, amount }) => currencyId === line.currencyId && amount >= line.amount),
    ) &&
    owed.items.every((line) =>
      given.items.some(({ itemId, quantity }) => itemId === line.itemId && quantity >= line.quantity),
    )
  );
}

async function releaseAsBought(command: Command, payment: OwnedPayment): Promise<Release> {
  const { tx, content, release, now } = command;
  // One that has waited keeps the overlays under which it arrived.
  if (payment.overlays.length > 0) {
    const first = await content.servedThen(tx, { releaseVersion: release.version, overlays: payment.overlays });
    if (productOf(first, payment)) return first;
  }
  const boughtAt = new Date(Math.min(...[payment.purchasedAt ?? now, payment.at, now].map(Number)));
  const seenAt = addTime(boughtAt, -AT_THE_TILL);
  const servedAt = await servedInThePast(command, payment.accountId, seenAt, boughtAt);
  const [atPurchase, atSheet] = [await servedAt(boughtAt), await servedAt(seenAt)];
  const [bought, seen] = [productOf(atPurchase, payment), productOf(atSheet, payment)];
  if (!bought) return seen ? atSheet : release;
  return seen && givesAsMuch(seen, bought) && !givesAsMuch(bought, seen) ? atSheet : atPurchase;
}

/** Makes the command decide with the product as its locked player was served it, however late the payment arrives. */
export async function decideAsBought(command: Command, payment: OwnedPayment): Promise<void> {
  await decideAfreshFor(command, payment.accountId);
  command.release = await releaseAsBought(command, payment);
}
