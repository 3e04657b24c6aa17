import { ownersIn } from '../../../core/command';
import type { Feature } from '../../../hooks/feature';
import { PaymentResolver } from './api/admin.resolver';
import { OwnPaymentResolver } from './api/game.resolver';
import { Product } from './product';
import { paymentData } from './records/player-data';
import { noteClaim } from './records/unclaimed-mail';
import { deliverWaiting, waitingPayments } from './records/waiting';

export { decimalOf, microsOf } from './money';
export { Product };

export const payments: Feature = {
  label: ['Products and payments', '充值商品与充值记录'],
  collections: [Product],
  adminResolvers: [PaymentResolver],
  gameResolvers: [OwnPaymentResolver],
  on: { owedMailClaimed: noteClaim },
  background: [deliverWaiting],
  attention: [waitingPayments],
  playerData: paymentData,
  playerLinks: { playersOf: ownersIn('Payment') },
};
