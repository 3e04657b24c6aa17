import type { Chore } from '../../../../core/background';
import type { Services } from '../../../../core/services';
import { refundForStore } from '../stores/redeem';
import { catchUp } from '../stores/store-calls';
import { requireGooglePlay, type Voided } from './google-play';
import { partRefunded, transactionOf } from './purchases';

/** By Google's `voidedReason`. */
const REASONS = [
  ...['OTHER', 'REMORSE', 'NOT_RECEIVED', 'DEFECTIVE', 'ACCIDENTAL_PURCHASE', 'FRAUD', 'FRIENDLY_FRAUD', 'CHARGEBACK'],
  'UNACKNOWLEDGED_PURCHASE',
];

/** An entry tells only its own part, and is read more than once, so the purchase is asked for the total. */
async function shareOf(services: Services, { purchaseToken, voidedQuantity }: Voided): Promise<number> {
  if (voidedQuantity === undefined) return 1;
  const purchase = await requireGooglePlay(services).purchase(purchaseToken);
  if (!purchase) return 0;
  const { quantity = 1 } = purchase.productLineItem[0].productOfferDetails;
  return Math.min(1, Math.max(partRefunded(purchase), voidedQuantity / quantity));
}

async function* voidedSince(services: Services, since: Date): AsyncGenerator<Voided> {
  let token: string | undefined;
  do {
    const page = await requireGooglePlay(services).voidedSince(since, token);
    yield* page?.voidedPurchases ?? [];
    token = page?.tokenPagination?.nextPageToken;
  } while (token);
}

async function heed(services: Services, voided: Voided): Promise<void> {
  const { purchaseToken, orderId, voidedReason = 0 } = voided;
  const [share, at] = [await shareOf(services, voided), new Date(voided.voidedTimeMillis)];
  if (share === 0) return;
  const refund = { share, at, signedAt: at, reason: REASONS[voidedReason] ?? 'OTHER' };
  await refundForStore(services, await transactionOf(services.db.client, purchaseToken, orderId), refund);
}

export const readVoidedPurchases: Chore = {
  name: 'Google Play refunds',
  async run(services, stopping) {
    if (services.googlePlay) await catchUp(services, stopping, 'google', voidedSince, heed);
  },
};
