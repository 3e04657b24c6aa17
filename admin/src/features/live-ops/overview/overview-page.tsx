import { useCan, useFeatures } from '../../../console';
import { useCatalog } from '../../../fields';
import { Alert, Card, ErrorState, Page, Skeleton } from '../../../ui';
import { Attention } from './attention';
import { ConnectGame } from './connect-game';
import { BestSellers } from './figures/best-sellers';
import { CurrencyCard } from './figures/currency-card';
import { Headlines } from './figures/headlines';
import { PlayerCharts } from './figures/player-charts';
import { RangePicker } from './figures/range-picker';
import { RevenueCard } from './figures/revenue-card';
import { useOverview } from './figures/use-overview';
import { useOverviewText } from './messages';
import { RecentReleases } from './recent-releases';

export function OverviewPage() {
  const t = useOverviewText();
  const can = useCan();
  const features = useFeatures();
  const homeCards = features.flatMap((feature) => feature.homeCards ?? []);
  const homeItems = features.flatMap((feature) => feature.homeItems ?? []);
  const { describe } = useCatalog();
  const { figures, error, refetch, hasDailyFigures } = useOverview();
  const range = hasDailyFigures ? figures?.dayRange : undefined;
  return (
    <Page title={t('title')} actions={range && <RangePicker range={range} />}>
      <div className="flex flex-wrap items-start gap-2">
        <Attention />
        {homeItems.map(({ permission, component: Item }, at) => can(permission) && <Item key={at} />)}
      </div>
      {!figures && <Card flush>{error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton rows={8} />}</Card>}
      {figures && error && (
        <Alert tone="warning" title={t('stale')}>
          {error.message}
        </Alert>
      )}
      {figures?.playerFigures && (
        <>
          <Headlines days={figures.playerFigures} today={figures.dayRange.today} />
          <PlayerCharts today={figures.dayRange.today} days={figures.playerFigures} releases={figures.releaseMarks} />
        </>
      )}
      {figures && describe('query', 'revenueFigures') && <RevenueCard releases={figures.releaseMarks} />}
      {homeCards.map(({ needs, component: Item }) => describe('query', needs) && <Item key={needs} />)}
      {figures?.currencyFlows && figures.bestSellers && (
        <div className="grid gap-5 xl:grid-cols-3">
          <CurrencyCard today={figures.dayRange.today} flows={figures.currencyFlows} releases={figures.releaseMarks} />
          <BestSellers sellers={figures.bestSellers} />
        </div>
      )}
      <div className="grid gap-5 xl:auto-cols-fr xl:grid-flow-col">
        {can('content.read') && <RecentReleases />}
        <ConnectGame />
      </div>
    </Page>
  );
}
