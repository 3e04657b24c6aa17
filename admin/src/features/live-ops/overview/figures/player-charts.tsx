import { Card, Chart, EmptyState, shareOf } from '../../../../ui';
import { useText } from './messages';
import { useDayPoints } from './use-day-points';
import type { Figures } from './use-overview';

interface PlayerChartsProps {
  today: string;
  days: Figures['playerFigures'];
  releases?: Figures['releaseMarks'];
}

export function PlayerCharts({ today, days, releases }: PlayerChartsProps) {
  const t = useText();
  const pointsOf = useDayPoints(today, releases);
  const retention = pointsOf(days, ({ returnedDay1, returnedDay7, newPlayers }) =>
    [returnedDay1, returnedDay7].map((returned) => shareOf(returned ?? null, newPlayers)),
  );
  return (
    <div className="grid gap-5 lg:grid-cols-2">
      <Card title={t('players')}>
        {days.some(({ players }) => players > 0) ? (
          <Chart
            label={t('players')}
            axis={t('day')}
            series={[
              { name: t('daily'), color: 1, shape: 'area' },
              { name: t('newPlayers'), color: 2, shape: 'bar' },
            ]}
            points={pointsOf(days, ({ players, newPlayers }) => [players, newPlayers])}
          />
        ) : (
          <EmptyState icon="users" title={t('noPlayers')} description={t('noPlayersHelp')} />
        )}
      </Card>
      <Card title={t('retention')}>
        {retention.some(({ values }) => values[0] !== null) ? (
          <Chart
            label={t('retention')}
            axis={t('day')}
            unit="percent"
            series={[
              { name: t('day1'), color: 1, shape: 'line' },
              { name: t('day7'), color: 3, shape: 'line' },
            ]}
            points={retention}
          />
        ) : (
          <EmptyState icon="chart-line" title={t('noRetention')} description={t('noRetentionHelp')} />
        )}
      </Card>
    </div>
  );
}
