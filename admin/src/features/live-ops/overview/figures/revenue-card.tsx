import { useQuery } from '@apollo/client/react';
import clsx from 'clsx';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { POLLING } from '../../../../console';
import { graphql } from '../../../../generated';
import type { RevenueQuery } from '../../../../generated/graphql';
import { Card, Chart, ErrorState, localeOf, Skeleton, Td, Th, Tr, useFigures, useLanguage } from '../../../../ui';
import { useText } from './messages';
import { daysOf, readRange } from './range';
import { useDayPoints } from './use-day-points';
import type { Figures } from './use-overview';

/** Apart from the rest and less often, since it is counted afresh. */
const REFRESH = 60_000;
const Revenue = graphql(`
  query Revenue($days: Int!, $to: String) {
    dayRange(days: $days, to: $to) {
      from
      to
      today
    }
    revenueFigures(days: $days, to: $to) {
      payingPlayers
      unpriced
      currencies {
        currency
        revenue
        refunded
        payments
        refunds
        payingPlayers
        days {
          day
          revenue
          refunded
        }
      }
    }
  }
`);

type Currencies = RevenueQuery['revenueFigures']['currencies'];
const COLUMNS = ['revenue', 'payments', 'payingPlayers', 'refunded'] as const;

interface TableProps {
  currencies: Currencies;
  chosen: string;
  onChoose: (currency: string) => void;
}

function ByCurrency({ currencies, chosen, onChoose }: TableProps) {
  const t = useText();
  const { number } = useFigures();
  const locale = localeOf(useLanguage());
  return (
    <div className="max-h-60 self-start overflow-auto rounded-md border">
      <table aria-label={t('revenue')} className="w-full text-left whitespace-nowrap tabular-nums">
        <thead className="sticky top-0">
          <tr>
            <Th>{t('moneyCurrency')}</Th>
            {COLUMNS.map((column) => (
              <Th key={column} className="text-right">
                {t(column)}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {currencies.map(({ currency, revenue, refunded, payments, refunds, payingPlayers }) => {
            const money = new Intl.NumberFormat(locale, {
              style: 'currency',
              currency,
              currencyDisplay: 'narrowSymbol',
            });
            const isChosen = currency === chosen;
            return (
              <Tr key={currency} className={clsx('*:h-9', isChosen && 'bg-subtle')}>
                <Td>
                  <button
                    type="button"
                    aria-pressed={isChosen}
                    title={t('showInChart')}
                    className={isChosen ? 'font-semibold' : 'link'}
                    onClick={() => onChoose(currency)}
                  >
                    {currency}
                  </button>
                </Td>
                <Td className="text-right font-medium">{money.format(Number(revenue))}</Td>
                <Td className="text-right">{number(payments)}</Td>
                <Td className="text-right">{number(payingPlayers)}</Td>
                <Td className="text-right">
                  {refunds > 0 ? `${money.format(Number(refunded))} (${number(refunds)})` : number(null)}
                </Td>
              </Tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Takings({ data, releases }: { data: RevenueQuery; releases?: Figures['releaseMarks'] }) {
  const t = useText();
  const { dayRange, revenueFigures } = data;
  const { currencies } = revenueFigures;
  const pointsOf = useDayPoints(dayRange.today, releases);
  const [chosen, choose] = useState<string>();
  const shown = currencies.find(({ currency }) => currency === chosen) ?? currencies[0];
  if (!shown) return revenueFigures.unpriced === 0 && <p className="text-muted">{t('noRevenue')}</p>;
  const { currency } = shown;
  const byDay = new Map(shown.days.map((day) => [day.day, day]));
  const days = daysOf(dayRange).map((day) => byDay.get(day) ?? { day, revenue: 0, refunded: 0 });
  return (
    <div className="grid gap-x-6 gap-y-3 xl:grid-cols-2">
      <Chart
        label={t('revenueIn', { currency })}
        axis={t('day')}
        series={[
          { name: t('revenueIn', { currency }), color: 2, shape: 'bar' },
          { name: t('refunded'), color: 3, shape: 'bar' },
        ]}
        points={pointsOf(days, ({ revenue, refunded }) => [Number(revenue), Number(refunded)])}
      />
      <ByCurrency currencies={currencies} chosen={currency} onChoose={choose} />
    </div>
  );
}

export function RevenueCard({ releases }: { releases?: Figures['releaseMarks'] }) {
  const t = useText();
  const { number } = useFigures();
  const [params] = useSearchParams();
  const query = useQuery(Revenue, { ...POLLING, pollInterval: REFRESH, variables: readRange(params) });
  const data = query.data ?? (query.error ? undefined : query.previousData);
  const { payingPlayers = 0, unpriced = 0 } = data?.revenueFigures ?? {};
  const payers = payingPlayers > 0 && (
    <span className="text-muted">
      {t('payingPlayers')} <span className="font-semibold text-ink tabular-nums">{number(payingPlayers)}</span>
    </span>
  );
  return (
    <Card title={t('revenue')} actions={payers}>
      {data && <Takings data={data} releases={releases} />}
      {!data && (query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Skeleton rows={2} />)}
      {payingPlayers > 0 && (
        <p className="mt-2 text-xs text-muted">
          {t('revenueNote')} {unpriced > 0 && t('unpriced', { payments: number(unpriced) })}
        </p>
      )}
    </Card>
  );
}
