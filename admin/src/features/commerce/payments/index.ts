import { lazy } from 'react';
import { listLink, type ConsoleFeature } from '../../../console';
import { Money, PaymentState, RefundReason, StoreName } from './cells';
import { paymentDetail, reversePaymentRefund, takeBackPayment } from './payment-detail';
import { PlayerPayments } from './player-payments';

const storesLink = (type: string) => ({
  ...listLink(type, { to: '/stores', label: { en: 'Stores', zh: '商店' }, icon: 'store', look: undefined }),
  // A studio's own table may have the type's name.
  needs: 'paymentStores' as const,
});

export default {
  slots: [
    { type: 'Account', place: 'detail', order: 25, needs: 'paymentStores', component: PlayerPayments },
    storesLink('Payment'),
    storesLink('Product'),
  ],
  pages: [
    {
      path: '/stores',
      permission: 'content.read',
      needs: 'paymentStores',
      component: lazy(() => import('./stores-page')),
    },
  ],
  details: [paymentDetail],
  actions: [takeBackPayment, reversePaymentRefund],
  widgets: {
    money: { Cell: Money, reads: ['currency'] },
    refundReason: { Cell: RefundReason },
    store: { Cell: StoreName },
    paymentState: { Cell: PaymentState, reads: ['sandbox', 'refundedAt'] },
  },
} satisfies ConsoleFeature;
