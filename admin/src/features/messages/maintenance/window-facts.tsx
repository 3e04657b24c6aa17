import { Fact, Facts, Time } from '../../../ui';
import type { MaintenanceWindow } from './documents';
import { useText } from './messages';

export function WindowFacts({ window: { startsAt, endsAt, timeZone, authorName } }: { window: MaintenanceWindow }) {
  const t = useText();
  return (
    <Facts>
      <Fact label={t('since')}>
        <Time value={startsAt} zone={timeZone} />
      </Fact>
      <Fact label={t('until')}>{endsAt ? <Time value={endsAt} zone={timeZone} /> : t('byHand')}</Fact>
      <Fact label={t('by')}>{authorName}</Fact>
    </Facts>
  );
}
