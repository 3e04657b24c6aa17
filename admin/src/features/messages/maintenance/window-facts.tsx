import { Fact, Facts, Time } from '../../../ui';
import type { MaintenanceWindow } from './documents';
import { useText } from './messages';

export function WindowFacts({ window: { startsAt, endsAt, authorName } }: { window: MaintenanceWindow }) {
  const t = useText();
  return (
    <Facts>
      <Fact label={t('since')}>
        <Time value={startsAt} />
      </Fact>
      <Fact label={t('until')}>{endsAt ? <Time value={endsAt} /> : t('byHand')}</Fact>
      <Fact label={t('by')}>{authorName}</Fact>
    </Facts>
  );
}
