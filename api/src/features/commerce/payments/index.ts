import { ownersIn } from '../../../core/command';
import type { Feature } from '../../../hooks/feature';
import { PaymentResolver } from './api/admin.resolver';
import { OwnPaymentResolver } from './api/game.resolver';
import { catchUpWithApple, notificationRoute } from './apple/notifications';
import { followUpGoogle, unacknowledgedPayments } from './google/follow-up';
import { readVoidedPurchases } from './google/voided-purchases';
import { Product } from './product';
import { paymentData } from './records/player-data';
import { noteClaim } from './records/unclaimed-mail';
import { deliverWaiting, waitingPayments } from './records/waiting';
import { StoreResolver } from './stores/admin.resolver';
import { RedeemResolver } from './stores/game.resolver';
import { openStores } from './stores/open-stores';
import { longReviews } from './stores/review-versions';
import { paymentTraits } from './traits';

export { decimalOf, microsOf } from './money';
export { Product };

export const payments: Feature = {
  label: ['Products and payments', '充值商品与充值记录'],
  collections: [Product],
  adminResolvers: [PaymentResolver, StoreResolver],
  gameResolvers: [OwnPaymentResolver, RedeemResolver],
  routes: [notificationRoute],
  on: { owedMailClaimed: noteClaim },
  background: [deliverWaiting, catchUpWithApple, followUpGoogle, readVoidedPurchases],
  attention: [waitingPayments, unacknowledgedPayments, longReviews],
  playerData: paymentData,
  playerLinks: { playersOf: ownersIn('Payment') },
  traits: paymentTraits,
  start: openStores,
};
