import { action, tablePanel, type ConsoleFeature } from '../../../console';
import { OF_PLAYER } from '../wallet';
import { RefundPreview } from './refund-preview';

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
  actions: [action('refundPurchase', { Preview: RefundPreview })],
} satisfies ConsoleFeature;
