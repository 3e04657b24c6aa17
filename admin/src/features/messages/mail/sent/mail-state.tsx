import { badgeCell, type CellProps } from '../../../../fields';
import { Badge } from '../../../../ui';
import { useMailText } from '../messages';

const StateBadge = badgeCell({
  SCHEDULED: 'accent',
  HELD: 'warning',
  SENDING: 'warning',
  SENT: 'success',
  RECALLED: 'danger',
});

export function MailStateCell({ field, value, parent }: CellProps) {
  const t = useMailText();
  return (
    <span className="inline-flex gap-1">
      <StateBadge field={field} value={value} />
      {parent?.isTest === true && <Badge>{t('test')}</Badge>}
    </span>
  );
}
