import { skipToken, useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { Loading, useCan } from '../../../../console';
import type { Row } from '../../../../fields';
import type { RepairInput } from '../../../../generated/graphql';
import { Alert, Button, Card, EmptyState, useDebounced } from '../../../../ui';
import { Figures } from '../amounts';
import { EffectFigures } from '../effect-figures';
import { useRepairText } from '../messages';
import { inputOf, isPriceChosen, leftOutOf, scopeOf, type Cause } from './choices';
import { PreviewQuery } from './documents';
import { LeftOutCard, PriceCard } from './narrowing';
import { PlayersCard } from './players-card';
import { RemedyCard } from './remedy-card';
import { StartDialog } from './start-dialog';

interface PlanPreviewProps {
  cause: Cause;
  choices: Row;
  onChange: (patch: Row) => void;
}

/** Until the remedy is complete, the totals come from a preview of the scope alone. */
function usePreview(choices: Row, cause: Cause) {
  const input = inputOf(choices, cause);
  const wanted = JSON.stringify(input ?? scopeOf(choices, cause));
  const settled = useDebounced(wanted);
  const asked = JSON.parse(settled) as RepairInput | null;
  const { data, previousData, error, refetch } = useQuery(
    PreviewQuery,
    asked ? { variables: { input: asked } } : skipToken,
  );
  const isCurrent = Boolean(data) && wanted === settled;
  return { input, asked, isCurrent, error, refetch, preview: (data ?? previousData)?.previewRepair };
}

/** What a cause's records are called, and what is said while more may come. */
const WORDS: Partial<
  Record<string, ['purchases' | 'openings' | 'claims', 'releaseOngoing' | 'mailOngoing' | 'codeOngoing']>
> = {
  PURCHASE: ['purchases', 'releaseOngoing'],
  CHEST: ['openings', 'releaseOngoing'],
  MAIL: ['claims', 'mailOngoing'],
  GIFT_CODE: ['claims', 'codeOngoing'],
};

export function PlanPreview({ cause, choices, onChange }: PlanPreviewProps) {
  const t = useRepairText();
  const can = useCan();
  const [starting, setStarting] = useState(false);
  const { input, asked, isCurrent, preview, error, refetch } = usePreview(choices, cause);
  if (!asked || !preview) {
    const hint = <EmptyState icon="search" title={t('choose')} description={t('chooseHelp')} />;
    return <Card flush>{asked ? <Loading error={error} onRetry={refetch} /> : hint}</Card>;
  }

  const { playerCount, recordCount, settledCount, overriddenCount, forecast } = preview;
  const left = settledCount > 0 && t('settled', { count: settledCount });
  const overridden = !error && overriddenCount > 0 && (
    <Alert tone="neutral">{t('overridden', { count: overriddenCount })}</Alert>
  );
  const [noun, ongoing] = WORDS[cause.cause] ?? (['entries', 'releaseOngoing'] as const);
  const records = t(noun);
  const prices = (
    <PriceCard isPrice={cause.cause === 'PURCHASE'} prices={preview.prices} choices={choices} onChange={onChange} />
  );
  const leftOut = <LeftOutCard choices={choices} onChange={onChange} />;
  const leaveOut = (id: string) => onChange({ leftOut: [...new Set([...leftOutOf(choices), id])].join() });
  if (playerCount === 0 && !error) {
    return (
      <>
        {overridden}
        {prices}
        <Card flush>
          <EmptyState icon="circle-check" title={t('nobody')} description={left || t('nobodyHelp')} />
        </Card>
        {leftOut}
      </>
    );
  }
  const hasWork = forecast.changedCount > 0 || Boolean(forecast.coversOnly);
  const needsPrice = preview.prices.length > 1 && !isPriceChosen(choices);
  const summary = forecast.coversOnly
    ? t('coversOnly', { count: forecast.coversOnly })
    : t('willChange', { changed: forecast.changedCount, count: playerCount });
  return (
    <>
      {error && <Alert>{error.message}</Alert>}
      {!error && preview.isOngoing && <Alert tone="warning">{t(asked.overlayId ? 'overlayOngoing' : ongoing)}</Alert>}
      {overridden}
      {!error && prices}
      {!error && (
        <Card flush title={t('whoGained')}>
          <Figures
            figures={[
              { label: t('players'), value: playerCount },
              { label: records, value: recordCount, note: left },
              { label: t('gained'), value: preview.gained },
              { label: t('paid'), value: preview.paid },
            ]}
          />
        </Card>
      )}
      <RemedyCard cause={cause} choices={choices} preview={preview} onChange={onChange}>
        {input && !error && (
          <div aria-busy={!isCurrent} className="border-b">
            <EffectFigures planned effect={forecast} />
          </div>
        )}
        <div className="flex flex-wrap items-center justify-between gap-3 px-4 py-3">
          <p className="text-muted">
            {needsPrice ? t('needsWrongAmount') : input ? !error && summary : t('needsAmount')}
          </p>
          {can('repairs.run') ? (
            <Button
              variant="primary"
              icon="hammer"
              disabled={!input || !isCurrent || !hasWork || needsPrice}
              onClick={() => setStarting(true)}
            >
              {t('start')}
            </Button>
          ) : (
            <p className="text-muted">{t('cannotRun')}</p>
          )}
        </div>
      </RemedyCard>
      {input && !error && <PlayersCard input={asked} onLeaveOut={leaveOut} />}
      {leftOut}
      {starting && input && <StartDialog input={input} preview={preview} onClose={() => setStarting(false)} />}
    </>
  );
}
