import type { Api } from './api.js';
import { REWARD } from './fields.js';
import type { Mutations, Payment, Queries } from './generated/schema.js';
import { operation, type Picked } from './operation.js';
import type { Session } from './session.js';

const PAYMENT = [
  'id',
  'at',
  'store',
  'transactionId',
  'productId',
  'quantity',
  'amount',
  'currency',
  'sandbox',
  'state',
  'refundedAt',
  { received: REWARD },
] as const;

type Redemption = 'redeemApplePurchase' | 'redeemGooglePurchase';
type Args<Name extends Redemption> = Omit<Mutations[Name]['args'], 'requestId'>;

export function createPayments(session: Session, { query }: Api) {
  /** A store's transaction pays once, so it is safe to repeat without a `requestId`. */
  async function redeem(name: Redemption, args: object) {
    const data = await session.send(operation('mutation', name, args, PAYMENT), { repeatable: true });
    return (data as { result: Picked<Payment, typeof PAYMENT> }).result;
  }

  return {
    /** For StoreKit's `appAccountToken` and Play Billing's `obfuscatedAccountId`. */
    accountToken: () => query('storeAccountToken', {}, []),
    redeemApple: (args: Args<'redeemApplePurchase'>) => redeem('redeemApplePurchase', args),
    redeemGoogle: (args: Args<'redeemGooglePurchase'>) => redeem('redeemGooglePurchase', args),
    list: (args: Queries['myPayments']['args'] = {}) =>
      query('myPayments', args, [{ nodes: PAYMENT, pageInfo: ['hasNextPage', 'endCursor'] }]),
    /** The one-time products that the player owns. */
    owned: () => query('ownedProductIds', {}, []),
  };
}
