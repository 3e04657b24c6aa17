import { Badge } from '../../ui';
import { usePlayerText } from './messages';

export function OnlineBadge({ value }: { value: unknown }) {
  const t = usePlayerText();
  if (!value) return <Badge>{t('offline')}</Badge>;
  return (
    <Badge tone="success">
      <span className="size-1.5 rounded-full bg-current" />
      {t('online')}
    </Badge>
  );
}
