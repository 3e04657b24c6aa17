import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { jwtVerify } from 'jose';
import { DAY } from '../../../src/core/clock';
import { PLAYER_PAYMENT } from '../payments';
import { StandIn } from './stand-in';

const APP = '/androidpublisher/v3/applications/com.example.game/';

export const REDEEM_GOOGLE = `mutation ($token: String!) {
  payment: redeemGooglePurchase(purchaseToken: $token) ${PLAYER_PAYMENT}
}`;

export class GooglePlayStandIn extends StandIn {
  readonly accessToken = `access-${randomUUID()}`;
  private readonly key = generateKeyPairSync('rsa', { modulusLength: 2048 });
  private readonly purchases = new Map();
  private readonly voided = [];

  constructor(private readonly now: () => Date) {
    super();
  }

  /** The result can be changed, as Google would change it. */
  buy(more = {}) {
    const purchase = {
      ...{ token: `secret.${randomUUID()}`, orderId: `GPA.3301-${this.purchases.size + 1000}`, state: 'PURCHASED' },
      ...{ productId: 'coin_pouch', quantity: 1, refunded: 0, isConsumed: false, isAcknowledged: false },
      ...{ total: { currencyCode: 'EUR', units: '1', nanos: 90_000_000 }, ...more },
    };
    this.purchases.set(purchase.token, purchase);
    return purchase;
  }

  /** All of it, or so many. */
  void(purchase, voidedQuantity?: number): void {
    if (voidedQuantity) purchase.refunded += voidedQuantity;
    else purchase.state = 'CANCELLED';
    const { token: purchaseToken, orderId } = purchase;
    const voidedTimeMillis = String(this.now().getTime());
    this.voided.push({ purchaseToken, orderId, voidedTimeMillis, voidedReason: 7, voidedQuantity });
  }

  protected async setUp() {
    const private_key = this.key.privateKey.export({ type: 'pkcs8', format: 'pem' });
    const account = { client_email: 'server@project.example', private_key, token_uri: `${this.url}/oauth` };
    return {
      ...{ GOOGLE_PLAY_PACKAGE_NAME: 'com.example.game', GOOGLE_PLAY_API_URL: this.url },
      GOOGLE_PLAY_KEY_FILE: await this.file('key.json', JSON.stringify(account)),
    };
  }

  protected async answer({ pathname, searchParams }: URL, { method, headers }, body: Buffer) {
    if (pathname === '/oauth') {
      const assertion = new URLSearchParams(String(body)).get('assertion');
      const { payload } = await jwtVerify(assertion, this.key.publicKey, { issuer: 'server@project.example' });
      if (payload.scope !== 'https://www.googleapis.com/auth/androidpublisher')
        return [400, { error: 'invalid_scope' }];
      return [200, { access_token: this.accessToken, expires_in: 3600 }];
    }
    if (headers.authorization !== `Bearer ${this.accessToken}` || !pathname.startsWith(APP)) return [401];
    const path = pathname.slice(APP.length);
    if (path === 'purchases/voidedpurchases') return this.listVoided(searchParams);
    if (path.startsWith('orders/')) {
      const { total } = [...this.purchases.values()].find(({ orderId }) => path === `orders/${orderId}`) ?? {};
      return total ? [200, { total }] : [404];
    }

    const [token, step] = path.split('/').at(-1).split(':');
    const purchase = this.purchases.get(token);
    if (!purchase) return [400, { error: { errors: [{ reason: 'invalid' }] } }];
    if (purchase.isOfAnotherApp)
      return [400, { error: { errors: [{ reason: 'purchaseTokenDoesNotMatchPackageName' }] } }];
    if (path === `purchases/productsv2/tokens/${token}`) return [200, this.describe(purchase)];
    const isRight = method === 'POST' && path.startsWith(`purchases/products/${purchase.productId}/tokens/`);
    if (!isRight || purchase.state !== 'PURCHASED' || purchase.isConsumed) return [400];
    Object.assign(purchase, { isAcknowledged: true, isConsumed: step === 'consume' });
    return [204];
  }

  private describe({ productId, quantity, refunded, isConsumed, isAcknowledged, ...purchase }) {
    const consumptionState = `CONSUMPTION_STATE_${isConsumed ? 'CONSUMED' : 'YET_TO_BE_CONSUMED'}`;
    const productOfferDetails = { quantity, refundableQuantity: quantity - refunded, consumptionState };
    return {
      productLineItem: [{ productId, productOfferDetails }, ...(purchase.alsoBought ?? [])],
      purchaseStateContext: { purchaseState: purchase.state },
      testPurchaseContext: purchase.isTest ? { fopType: 'TEST' } : undefined,
      ...{ orderId: purchase.orderId, obfuscatedExternalAccountId: purchase.accountToken },
      purchaseCompletionTime: this.now().toISOString(),
      acknowledgementState: `ACKNOWLEDGEMENT_STATE_${isAcknowledged ? 'ACKNOWLEDGED' : 'PENDING'}`,
    };
  }

  private listVoided(query: URLSearchParams) {
    const [since, at] = [Number(query.get('startTime')), Number(query.get('token'))];
    if (since < this.now().getTime() - 30 * DAY) return [400];
    const withParts = query.get('includeQuantityBasedPartialRefund') === 'true';
    const listed = this.voided.filter((some) => some.voidedTimeMillis >= since && (withParts || !some.voidedQuantity));
    const tokenPagination = at + 2 < listed.length ? { nextPageToken: String(at + 2) } : undefined;
    return [200, listed.length > 0 ? { voidedPurchases: listed.slice(at, at + 2), tokenPagination } : {}];
  }
}
