import { tablePanel, type ConsoleFeature } from '../../../console';
import { OF_PLAYER } from '../wallet';
import { RefundForm } from './refund-form';

export default {
  slots: [
    {
      type: 'Account',
      place: 'detail',
      area: { tab: 'purchases', label: { en: 'Purchases', zh: '购买记录' } },
      order: 40,
      needs: 'purchases',
      component: tablePanel({ query: 'purchases', ...OF_PLAYER }),
    },
  ],
  actionForms: { refundPurchase: RefundForm },
} satisfies ConsoleFeature;
