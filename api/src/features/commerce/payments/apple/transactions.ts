import type { Tx } from '../../../../core/database';
import { invalidField } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import type { MutationContext } from '../../../../graphql/context';
import type { Refund } from '../records/refund';
import { findPayment, type Payment } from '../records/stored-payment';
import { redeem, type StorePurchase } from '../stores/redeem';
import { notPayable } from '../stores/store-calls';
import { requireAppStore, type SignedTransaction } from './app-store';

const store = 'apple';
const WHOLE_PERCENTAGE = 100_000;
/** As on the receipt that Apple emails, such as MK5TTTVWJH. */
const ORDER_ID = /^(?=.*[A-Z])[A-Z\d]{10}$/;

export const isProduct = ({ type }: SignedTransaction) => type === 'Consumable' || type === 'Non-Consumable';

/**
 * Restoring a non-consumable may bring a new transaction id, so it goes by its original one. Buying it again after a
 * refund may keep even that, so each such purchase is numbered.
 */
async function idOfNonConsumable(reader: Tx, originalId: string, purchasedAt: Date): Promise<string> {
  const idOf = (number: number) => (number === 1 ? originalId : `${originalId}-${number}`);
  const find = (number: number) => findPayment(reader, { store, transactionId: idOf(number) });
  for (let number = 1; ; number++) {
    const [payment, next] = [await find(number), await find(number + 1)];
    const wasOver = payment?.state === 'REFUNDED' && !!payment.refundedAt && payment.refundedAt < purchasedAt;
    if (!wasOver && !(next?.purchasedAt && next.purchasedAt <= purchasedAt)) return idOf(number);
  }
}

function refundOf({ revocationDate, revocationType, revocationPercentage, signedDate }: SignedTransaction) {
  if (revocationDate === undefined) return undefined;
  const isPartial = revocationType === 'REFUND_PRORATED' && revocationPercentage !== undefined;
  return {
    share: isPartial ? Math.min(1, revocationPercentage / WHOLE_PERCENTAGE) : 1,
    reason: revocationType ?? 'REFUND',
    at: new Date(revocationDate),
    signedAt: new Date(signedDate ?? revocationDate),
  } satisfies Refund;
}

export async function purchaseOf(reader: Tx, signed: SignedTransaction): Promise<StorePurchase> {
  const { transactionId, originalTransactionId, productId, purchaseDate, price, currency } = signed;
  if (!transactionId || !productId || purchaseDate === undefined) {
    throw invalidField('signedTransaction', say('notSignedByApple'));
  }
  const [sandbox, purchasedAt] = [signed.environment === 'Sandbox', new Date(purchaseDate)];
  // The sandbox counts its transactions apart.
  const prefix = sandbox ? 'sandbox-' : '';
  const id =
    signed.type === 'Non-Consumable'
      ? await idOfNonConsumable(reader, prefix + (originalTransactionId ?? transactionId), purchasedAt)
      : prefix + transactionId;
  // Apple's price is in thousandths, for the whole quantity. A family member has paid none of it.
  const paid = signed.inAppOwnershipType === 'FAMILY_SHARED' ? 0 : price;
  const cost = paid !== undefined && currency ? { amountMicros: BigInt(paid) * 1000n, currency } : null;
  return {
    accountToken: signed.appAccountToken,
    receipt: {
      ...{ store, transactionId: id, orderId: transactionId, storeProductId: productId, sandbox, purchasedAt },
      ...{ quantity: signed.quantity ?? 1, amountMicros: null, currency: null, ...cost, refund: refundOf(signed) },
    },
  };
}

export async function redeemApplePurchase(
  context: MutationContext,
  signed: string,
  characterId?: string,
): Promise<Payment> {
  const { services } = context;
  const transaction = await requireAppStore(services).transaction(signed);
  if (!isProduct(transaction)) throw notPayable('SUBSCRIPTION', say('subscriptionPurchase'));
  return redeem(context, await purchaseOf(services.db.client, transaction), characterId);
}

/** A transaction does not hold the order ID that its buyer knows, so only Apple can tell which belong to one. */
export async function transactionsOfAppleOrder({ appStore, db }: Services, text: string): Promise<string[]> {
  const orderId = text.toUpperCase();
  if (!appStore || !ORDER_ID.test(orderId)) return [];
  const order = await appStore.ask((api) => api.lookUpOrderId(orderId));
  const transactions = await Promise.all(
    (order?.signedTransactions ?? []).map((signed) => appStore.transaction(signed)),
  );
  const purchases = await Promise.all(transactions.filter(isProduct).map((signed) => purchaseOf(db.client, signed)));
  return purchases.map(({ receipt }) => receipt.transactionId);
}
