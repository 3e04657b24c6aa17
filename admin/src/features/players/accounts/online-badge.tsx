import { Badge } from '../../../ui';
import { usePlayerText } from './messages';

export function OnlineBadge({ value }: { value: unknown }) {
  const t = usePlayerText();
  if (!value) return <Badge>{t('offline')}</Badge>;
  return (
    <Badge tone="success">
      <span>
        <span className="mr-1 mb-px inline-block size-1.5 rounded-full bg-current" />
        {t('online')}
      </span>
    </Badge>
  );
}
