import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listPanel } from '../../../console';
import { useSourceOfType } from '../../../fields';
import { Time } from '../../../ui';
import { partsOf, RewardParts } from '../../economy/rewards';
import { Named } from '../../economy/wallet';
import { Money, PaymentState, RefundReason, StoreName } from './cells';
import { useText } from './messages';
import { Holdup } from './payment-detail';

function Line({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="contents">
      <dt className="text-muted">{label}</dt>
      <dd className="flex min-w-0 flex-wrap items-center gap-x-3 wrap-anywhere">{children}</dd>
    </div>
  );
}

/** Each payment with all that became of it, so that support need open nothing else. */
export const PlayerPayments = listPanel({
  query: 'payments',
  by: 'accountId',
  pageSize: 5,
  titleField: 'orderId',
  empty: { en: 'This player has not paid for anything.', zh: '该玩家还没有充值记录。' },
  fields: [
    ...(['id', 'at', 'orderId', 'store', 'productId', 'storeProductId', 'quantity', 'amount', 'currency'] as const),
    ...(['sandbox', 'state', 'waitReason', 'ruleFailure', 'received', 'takenBack', 'shortfall'] as const),
    ...(['refundedAt', 'refundedAmount', 'refundReason'] as const),
  ],
  Item: function PlayerPayment({ row }) {
    const t = useText();
    const stateField = useSourceOfType('Payment')?.fields.find(({ name }) => name === 'state');
    const rewardLine = (name: 'received' | 'takenBack' | 'shortfall') =>
      partsOf(row[name]).length > 0 && (
        <Line label={t(name)}>
          <RewardParts value={row[name]} />
        </Line>
      );
    return (
      <div className="space-y-1.5 py-1">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <span className="font-medium">
            {row.productId ? <Named type="Product" id={row.productId} /> : row.storeProductId}
            {row.quantity > 1 && ` ×${row.quantity}`}
          </span>
          {row.amount && <Money value={row.amount} parent={row} />}
          {stateField && <PaymentState field={stateField} value={row.state} parent={row} />}
        </div>
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          <StoreName value={row.store} />
          <Link to={`/payments/${row.id}`} className="link wrap-anywhere">
            {row.orderId}
          </Link>
          <Time value={row.at} />
        </p>
        <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-3 gap-y-1 text-xs empty:hidden">
          {rewardLine('received')}
          {row.refundedAt && (
            <Line label={t('refunded')}>
              {row.refundedAmount && <Money value={row.refundedAmount} parent={row} />}
              <RefundReason value={row.refundReason} />
              <Time value={row.refundedAt} />
            </Line>
          )}
          {rewardLine('takenBack')}
          {rewardLine('shortfall')}
        </dl>
        <Holdup record={row} />
      </div>
    );
  },
});
