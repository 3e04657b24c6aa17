import type { BackupsQuery } from '../../../generated/graphql';
import { Card, Fact, Facts, Progress, Time } from '../../../ui';
import { useText } from './messages';

export function StatusCard({ backups }: Pick<BackupsQuery, 'backups'>) {
  const t = useText();
  const { lastGoodAt, nextAt, everyHours, keep, percent } = backups;
  return (
    <Card>
      <Facts layout="columns">
        <Fact label={t('last')}>{lastGoodAt ? <Time stacked value={lastGoodAt} /> : t('never')}</Fact>
        <Fact label={t('next')}>{nextAt ? <Time stacked value={nextAt} /> : '—'}</Fact>
        <Fact label={t('retention')} note={t('keeps', { keep })}>
          {everyHours > 0 ? t('every', { count: everyHours }) : t('off')}
        </Fact>
      </Facts>
      {typeof percent === 'number' && (
        <div className="mt-4">
          <Progress label={t('progress', { percent })} value={percent} max={100} />
        </div>
      )}
    </Card>
  );
}
