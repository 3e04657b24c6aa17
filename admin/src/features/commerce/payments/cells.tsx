import { asText, badgeCell, useLocalize, type CellProps, type Text } from '../../../fields';
import { Badge } from '../../../ui';
import { useText } from './messages';

const STORE_NAMES = new Map([
  ['apple', 'App Store'],
  ['google', 'Google Play'],
]);

export function StoreName({ value }: Pick<CellProps, 'value'>) {
  return <span className="whitespace-nowrap">{STORE_NAMES.get(asText(value).toLowerCase()) ?? asText(value)}</span>;
}

/** The digits are shown as they came, since a number would round them. */
export function Money({ value, parent }: Pick<CellProps, 'value' | 'parent'>) {
  const grouped = asText(value).replace(/^\d+/, (units) => BigInt(units).toLocaleString('en'));
  return (
    <span className="whitespace-nowrap tabular-nums">
      {grouped} <span className="text-muted">{asText(parent?.currency)}</span>
    </span>
  );
}

const REFUNDED_IN_STORE = { en: 'Refunded in the store', zh: '已在商店退款' };

/** The stores' own codes. What staff or a studio's server wrote stays as it is. */
const REFUND_REASONS = new Map<string, Text>([
  ...['REFUND', 'REFUND_FULL', 'VOIDED', 'OTHER'].map((code) => [code, REFUNDED_IN_STORE] as const),
  ...['REVOKE', 'FAMILY_REVOKE'].map((code) => [code, { en: 'Family Sharing ended', zh: '家人共享已终止' }] as const),
  ['REFUND_PRORATED', { en: 'Partly refunded in the store', zh: '已在商店部分退款' }],
  ['REMORSE', { en: 'Changed their mind', zh: '玩家反悔' }],
  ['NOT_RECEIVED', { en: 'Said that it never arrived', zh: '玩家称未收到' }],
  ['DEFECTIVE', { en: 'Said that it was faulty', zh: '玩家称商品有问题' }],
  ['ACCIDENTAL_PURCHASE', { en: 'Bought by accident', zh: '误购' }],
  ['FRAUD', { en: 'Fraud', zh: '欺诈' }],
  ['FRIENDLY_FRAUD', { en: 'Friendly fraud', zh: '友好欺诈' }],
  ['CHARGEBACK', { en: 'Chargeback', zh: '拒付' }],
  ['UNACKNOWLEDGED_PURCHASE', { en: 'Not acknowledged in time', zh: '未及时确认' }],
]);

export function RefundReason({ value }: Pick<CellProps, 'value'>) {
  const localize = useLocalize();
  const known = REFUND_REASONS.get(asText(value));
  return <span>{known ? localize(known) : asText(value)}</span>;
}

const StateBadge = badgeCell({ PAID: 'success', MAILED: 'accent', WAITING: 'warning', REFUNDED: 'danger' });

export function PaymentState(props: CellProps) {
  const t = useText();
  const { value, parent } = props;
  return (
    <span className="inline-flex gap-1">
      <StateBadge {...props} />
      {value !== 'REFUNDED' && Boolean(parent?.refundedAt) && <Badge tone="warning">{t('partlyRefunded')}</Badge>}
      {parent?.sandbox === true && <Badge>{t('sandbox')}</Badge>}
    </span>
  );
}
