import { createPublicKey } from 'node:crypto';
import { jwtVerify } from 'jose';
import { PLAYER_PAYMENT } from '../payments';
import { newChain, newKey } from './certificates';
import { StandIn } from './stand-in';

const APP = { bundleId: 'com.example.game', appAppleId: 1234567890 };

export const REDEEM_APPLE = `mutation ($signed: String!) {
  payment: redeemApplePurchase(signedTransaction: $signed) ${PLAYER_PAYMENT}
}`;

export class AppStoreStandIn extends StandIn {
  declare chain: ReturnType<typeof newChain>;
  readonly key = newKey();
  isRevoked = false;
  readonly history: { signedPayload: string; hasFailed: boolean }[] = [];
  readonly orders = new Map<string, object[]>();
  private time = Date.now() - 3_600_000;
  private lastId = 2_000_000_000_000_000;

  /** Each call is a second later than the last. */
  now = () => (this.time += 1000);

  buy(more = {}) {
    const transactionId = String(++this.lastId);
    return {
      ...{ transactionId, originalTransactionId: transactionId, bundleId: APP.bundleId, environment: 'Production' },
      ...{ productId: 'com.example.game.coin_pouch', type: 'Consumable', quantity: 1, purchaseDate: this.now() },
      ...{ inAppOwnershipType: 'PURCHASED', price: 990, currency: 'USD', ...more },
    };
  }

  sign = (payload: object, chain = this.chain) => chain.sign({ signedDate: this.now(), ...payload });

  notification(notificationType: string, transaction, more = {}): string {
    const isRefund = ['REFUND', 'REVOKE'].includes(notificationType);
    const signedTransactionInfo = this.sign({ ...(isRefund && { revocationDate: this.now() }), ...transaction });
    const app = transaction.environment === 'Sandbox' ? { bundleId: APP.bundleId } : APP;
    const data = { ...app, environment: transaction.environment, signedTransactionInfo, ...more };
    return this.sign({ notificationType, version: '2.0', data });
  }

  protected async setUp() {
    this.chain = newChain(`${this.url}/ocsp`);
    return {
      ...{ APPLE_BUNDLE_ID: APP.bundleId, APPLE_APP_ID: String(APP.appAppleId), APPLE_IAP_API_URL: this.url },
      APPLE_ROOT_CERTIFICATES: await this.file('root.cer', this.chain.root.der),
      APPLE_IAP_KEY_FILE: await this.file('key.p8', this.key.privateKey),
      ...{ APPLE_IAP_KEY_ID: 'KEY', APPLE_IAP_ISSUER_ID: 'issuer' },
    };
  }

  protected async answer({ pathname, searchParams }: URL, { headers }, body: Buffer) {
    const last = pathname.split('/').at(-1);
    if (pathname.startsWith('/ocsp/')) return [200, this.chain.ocspAnswer(last, this.isRevoked)];

    const claims = { issuer: 'issuer', audience: 'appstoreconnect-v1' };
    const token = headers.authorization?.replace('Bearer ', '') ?? '';
    if (!(await jwtVerify(token, createPublicKey(this.key.publicKey), claims).catch(() => null))) return [401];
    if (pathname.startsWith('/inApps/v1/lookup/')) {
      const signedTransactions = this.orders.get(last)?.map((transaction) => this.sign(transaction));
      return [200, { status: signedTransactions ? 0 : 1, signedTransactions }];
    }
    if (pathname !== '/inApps/v1/notifications/history') return [404];
    const { onlyFailures } = JSON.parse(String(body));
    const listed = this.history.filter(({ hasFailed }) => hasFailed || !onlyFailures);
    const at = Number(searchParams.get('paginationToken'));
    const notificationHistory = listed.slice(at, at + 2).map(({ signedPayload }) => ({ signedPayload }));
    return [200, { notificationHistory, hasMore: at + 2 < listed.length, paginationToken: String(at + 2) }];
  }
}
