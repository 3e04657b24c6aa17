import { asText, badgeCell, type CellProps } from '../../../fields';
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
