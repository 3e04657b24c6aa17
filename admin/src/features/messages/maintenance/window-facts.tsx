import { Time } from '../../../ui';
import type { MaintenanceWindow } from './documents';
import { useText } from './messages';

export function WindowFacts({ window: { startsAt, endsAt, authorName } }: { window: MaintenanceWindow }) {
  const t = useText();
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-1.5 [&>dt]:text-muted">
      <dt>{t('since')}</dt>
      <dd>
        <Time value={startsAt} />
      </dd>
      <dt>{t('until')}</dt>
      <dd>{endsAt ? <Time value={endsAt} /> : t('byHand')}</dd>
      <dt>{t('by')}</dt>
      <dd>{authorName}</dd>
    </dl>
  );
}
