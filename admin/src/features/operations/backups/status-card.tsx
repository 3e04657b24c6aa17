import type { ReactNode } from 'react';
import type { BackupsQuery } from '../../../generated/graphql';
import { Card, Progress, Time } from '../../../ui';
import { useText } from './messages';

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt className="mb-1 text-xs font-medium text-muted">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function StatusCard({ backups }: Pick<BackupsQuery, 'backups'>) {
  const t = useText();
  const { lastGoodAt, nextAt, everyHours, keep, percent } = backups;
  return (
    <Card>
      <dl className="grid gap-4 sm:grid-cols-3">
        <Fact label={t('last')}>{lastGoodAt ? <Time stacked value={lastGoodAt} /> : t('never')}</Fact>
        <Fact label={t('next')}>{nextAt ? <Time stacked value={nextAt} /> : '—'}</Fact>
        <Fact label={t('retention')}>
          {everyHours > 0 ? t('every', { count: everyHours }) : t('off')}
          <span className="block text-xs text-muted">{t('keeps', { keep })}</span>
        </Fact>
      </dl>
      {typeof percent === 'number' && (
        <div className="mt-4">
          <Progress label={t('progress', { percent })} value={percent} max={100} />
        </div>
      )}
    </Card>
  );
}
