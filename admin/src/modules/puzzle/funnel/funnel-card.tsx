import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { POLLING } from '../../../console';
import { recordPath, useCollection } from '../../../fields';
import { graphql } from '../../../generated';
import { Badge, Card, Chart, EmptyState, ErrorState, Input, Skeleton } from '../../../ui';
import { LevelTable } from './level-table';
import { useText } from './messages';

const FunnelQuery = graphql(`
  query LevelFunnel {
    levelFunnel {
      levelId
      level
      answer
      started
      cleared
      hinted
      wrongAnswers
    }
  }
`);

/** With more levels than this, one hard level would vanish among the bars. As a spike in a line, it shows. */
const MAX_BARS = 80;

export function FunnelCard() {
  const t = useText();
  const navigate = useNavigate();
  const source = useCollection('levels');
  const [search, setSearch] = useState('');
  const { data, previousData, error, refetch } = useQuery(FunnelQuery, POLLING);
  const levels = (data ?? previousData)?.levelFunnel;
  const pathOf = (levelId = '') => (source ? recordPath(source, levelId) : '/');
  const title = (
    <span className="flex items-center gap-2">
      {t('title')} <Badge>{t('allTime')}</Badge>
    </span>
  );

  if (!levels?.some(({ started }) => started > 0)) {
    const waiting = error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />;
    return (
      <Card flush title={title}>
        {levels ? <EmptyState icon="puzzle" title={t('empty')} description={t('emptyHelp')} /> : waiting}
      </Card>
    );
  }
  const isLong = levels.length > MAX_BARS;
  const finder = (
    <div className="w-44">
      <Input
        type="search"
        aria-label={t('find')}
        placeholder={t('find')}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
    </div>
  );
  return (
    <Card flush title={title} actions={finder}>
      <div className="grid grid-cols-1 xl:grid-cols-2">
        <div className="p-4 max-xl:border-b xl:border-r">
          <Chart
            label={t('title')}
            series={
              isLong
                ? [
                    { name: t('started'), color: 1, shape: 'area' },
                    { name: t('stuck'), color: 3, shape: 'line' },
                  ]
                : [
                    { name: t('cleared'), color: 1, shape: 'bar', stacked: true },
                    { name: t('stuck'), color: 3, shape: 'bar', stacked: true },
                  ]
            }
            points={levels.map((level) => ({
              label: String(level.level),
              title: t('named', level),
              values: [isLong ? level.started : level.cleared, level.started - level.cleared],
            }))}
            onPick={(index) => void navigate(pathOf(levels[index]?.levelId))}
          />
        </div>
        <LevelTable levels={levels} search={search} pathOf={pathOf} />
      </div>
    </Card>
  );
}
