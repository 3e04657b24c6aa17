import { addTime, MINUTE } from '../../../../core/clock';
import { sha256 } from '../../../../core/crypto';
import type { Tx } from '../../../../core/database';
import { invalidField } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { MutationContext } from '../../../../graphql/context';
import { findPayment, type Payment, type Transaction } from '../records/stored-payment';
import { redeem } from '../stores/redeem';
import { notPayable } from '../stores/store-calls';
import { followUp, sealToken } from './follow-up';
import { requireGooglePlay, type Purchase } from './google-play';

const store = 'google';
/** A purchase does not say when it was refunded, so any dated word on that counts for more. */
const UNDATED = new Date(0);

/** A purchase goes by its order number. One without, as with a promo code, goes by a hash of its token for good. */
export async function transactionOf(reader: Tx, token: string, orderId: string | undefined): Promise<Transaction> {
  const byToken = { store, transactionId: `token-${sha256(token).slice(0, 32)}` };
  return !orderId || (await findPayment(reader, byToken)) ? byToken : { store, transactionId: orderId };
}

/** Only a purchase of several can be refunded in part. A whole refund is told by its state, or as a voided purchase. */
export function partRefunded({ productLineItem: [{ productOfferDetails }] }: Purchase): number {
  const { quantity = 1, refundableQuantity } = productOfferDetails;
  return refundableQuantity ? Math.max(0, quantity - refundableQuantity) / quantity : 0;
}

export async function redeemGooglePurchase(
  context: MutationContext,
  token: string,
  characterId?: string,
): Promise<Payment> {
  const { services } = context;
  const [google, reader] = [requireGooglePlay(services), services.db.client];
  const purchase = await google.purchase(token);
  if (!purchase) throw invalidField('purchaseToken', say('unknownToGoogle'));
  const { orderId, productLineItem, purchaseStateContext } = purchase;
  const [{ productId, productOfferDetails }, another] = productLineItem;
  if (another) throw notPayable('BUNDLE', say('severalProducts'));

  const transaction = await transactionOf(reader, token, orderId);
  const known = await findPayment(reader, transaction);
  const isCancelled = purchaseStateContext.purchaseState === 'CANCELLED';
  if (isCancelled && !known?.accountId) throw notPayable('CANCELLED', say('purchaseCancelled'));
  if (!isCancelled && purchaseStateContext.purchaseState !== 'PURCHASED') {
    throw notPayable('PENDING', say('purchasePending'));
  }

  // The player does not go without for want of a price, which is asked for again later.
  const price = orderId && !known?.accountId ? await google.price(orderId).catch(() => null) : null;
  const share = isCancelled ? 1 : partRefunded(purchase);
  const receipt = {
    ...{ ...transaction, orderId, storeProductId: productId, quantity: productOfferDetails.quantity ?? 1 },
    // Nobody has paid for one that has no order.
    ...{
      amountMicros: orderId ? null : 0n,
      currency: null,
      ...price,
      sandbox: purchase.testPurchaseContext !== undefined,
    },
    ...{
      purchasedAt: purchase.purchaseCompletionTime,
      refund: share > 0 ? { share, reason: 'VOIDED', signedAt: UNDATED } : undefined,
    },
    ...{ storeToken: sealToken(services, transaction, token), storeDueAt: addTime(services.clock.now(), MINUTE) },
  };
  const payment = await redeem(context, { receipt, accountToken: purchase.obfuscatedExternalAccountId }, characterId);
  await followUp(services, payment, token, purchase);
  return payment;
}
