import type { Command } from '../../../../core/command';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { RecordPaymentArgs } from '../api/admin-types';
import { microsOf } from '../money';
import { receivePayment } from './receive';
import type { Payment } from './stored-payment';

/** The studio's own server has checked it. */
export async function recordPayment(command: Command, args: RecordPaymentArgs): Promise<Payment> {
  const { accountId, characterId, productId, transactionId, quantity, sandbox } = args;
  const price = { amountMicros: microsOf(args.amount), currency: args.currency.toUpperCase() };
  const payment = await receivePayment(command, accountId, characterId, {
    ...{ store: args.store.toLowerCase(), transactionId, orderId: args.orderId ?? null, sandbox },
    purchasedAt: args.purchasedAt,
    ...{ productId, storeProductId: productId, quantity, ...price, grantCeiling: command.actor.grantCeiling ?? null },
  });
  // Otherwise a server that gives two orders one id would never learn that the second was not paid.
  const isSame =
    [payment.productId, payment.storeProductId].includes(productId) &&
    payment.quantity === quantity &&
    payment.sandbox === sandbox &&
    (payment.amountMicros ?? price.amountMicros) === price.amountMicros &&
    (payment.currency ?? price.currency) === price.currency;
  if (!isSame) throw new Refusal('CONFLICT', say('paymentDiffers'));
  return payment;
}
