import { action, detail, type ActionState, type Types } from '../../../console';
import { asRow } from '../../../fields';
import { Alert } from '../../../ui';
import { partsOf, RewardParts } from '../../economy/rewards';
import { Ceiling } from '../../economy/wallet';
import { useText } from './messages';

type Standing = Pick<Types['Payment'], 'state' | 'waitReason' | 'storeProductId' | 'productId' | 'ruleFailure'>;

/** Why the player does not have it yet, and what to do. */
export function Holdup({ record }: { record: Standing }) {
  const t = useText();
  const { state, waitReason, productId, storeProductId, ruleFailure } = record;
  if (state === 'MAILED') return <Alert tone="accent">{t('mailed')}</Alert>;
  if (waitReason === 'NO_PLAYER') return <Alert tone="neutral">{t(waitReason)}</Alert>;
  if (!waitReason) return null;
  return (
    <Alert tone="warning" title={t('waits')}>
      <p>{t(waitReason, { id: productId ?? storeProductId })}</p>
      {ruleFailure && <p className="font-mono text-xs">{ruleFailure}</p>}
    </Alert>
  );
}

export const paymentDetail = detail('Payment', {
  badges: ['state'],
  Banner: Holdup,
  actions: { shown: 3 },
  main: [
    {
      title: { en: 'Purchase and delivery', zh: '购买与发放' },
      filled: true,
      facts: [
        ...(['accountId', 'characterId', 'productId', 'quantity', 'amount', 'deliveredAt'] as const),
        { name: 'received', when: ({ received }) => partsOf(received).length > 0 },
        ...([
          'releaseVersion',
          'overlays',
          'refundedAt',
          'refundedAmount',
          'refundReason',
          'takenBack',
          'shortfall',
        ] as const),
        { name: 'ruleFailure', when: ({ state }) => state !== 'WAITING' },
      ],
    },
  ],
  side: [
    {
      title: { en: 'In the store', zh: '商店信息' },
      filled: true,
      layout: 'columns',
      facts: [
        ...(['store', 'orderId'] as const),
        { name: 'transactionId', when: ({ transactionId, orderId }) => transactionId !== orderId },
        ...(['storeProductId', 'purchasedAt', 'at', 'acknowledgedAt'] as const),
      ],
      copyable: ['orderId', 'transactionId'],
    },
  ],
});

function Consequence({ label, reward }: { label: string; reward: unknown }) {
  return (
    <>
      <p className="flex gap-3 rounded-lg border bg-subtle px-3 py-2.5">
        <span className="shrink-0 text-muted">{label}</span>
        <RewardParts value={reward} />
      </p>
      <Ceiling amounts={partsOf(reward).map(({ amount }) => amount)} />
    </>
  );
}

/** What was received, less what a partial refund has dealt with. */
function remainderOf({ received, takenBack, shortfall }: ActionState['record']) {
  const gone = [...partsOf(takenBack), ...partsOf(shortfall)];
  const left = partsOf(received).map(({ type, id, amount }) => ({
    type,
    id,
    amount: gone.reduce((sum, part) => sum - (part.type === type && part.id === id ? part.amount : 0), amount),
  }));
  const of = (type: string) => left.filter((part) => part.type === type && part.amount > 0);
  return {
    currencies: of('Currency').map(({ id, amount }) => ({ currencyId: id, amount })),
    items: of('Item').map(({ id, amount }) => ({ itemId: id, quantity: amount })),
  };
}

export const takeBackPayment = action('takeBackPayment', {
  Preview: function TakeBackPreview({ record }) {
    const t = useText();
    const reward = remainderOf(record);
    if (partsOf(reward).length === 0) return <p className="text-muted">{t('nothingGiven')}</p>;
    return <Consequence label={t('takenAsFarAsLeft')} reward={reward} />;
  },
});

export const reversePaymentRefund = action('reversePaymentRefund', {
  Preview: function ReversalPreview({ record }) {
    const t = useText();
    return record.takenBack ? <Consequence label={t('givenBack')} reward={asRow(record.takenBack)} /> : null;
  },
});
