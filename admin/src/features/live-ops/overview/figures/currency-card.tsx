import { useState } from 'react';
import { useCatalog, useLocalize } from '../../../../fields';
import { BarList, Card, Chart, EmptyState, Segments, Select, useFigures } from '../../../../ui';
import { useText } from './messages';
import { useDayPoints } from './use-day-points';
import type { Figures } from './use-overview';

type Flows = Figures['currencyFlows'];

const MAX_SEGMENTS = 4;
const MAX_BAR_DAYS = 14;
const SIDES = [
  { side: 'earned', color: 2 },
  { side: 'spent', color: 3 },
] as const;

/** The schema has each cause's name in both languages. */
function useCauseName() {
  const localize = useLocalize();
  const causes = useCatalog()
    .describe('query', 'currencyFlows')
    ?.result.item?.fields?.find(({ name }) => name === 'causes')?.item;
  const options = causes?.fields?.find(({ name }) => name === 'cause')?.options;
  return (cause: string) => localize(options?.find(({ value }) => value === cause)?.label ?? { en: cause, zh: cause });
}

function Causes({ causes }: Flows[number]) {
  const t = useText();
  const { number } = useFigures();
  const nameOf = useCauseName();
  return SIDES.map(({ side, color }) => {
    const rows = causes
      .map((flow) => ({ key: flow.cause, name: nameOf(flow.cause), value: flow[side] }))
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value);
    return (
      <div key={side}>
        <h3 className="mb-1.5 flex justify-between px-2 font-semibold">
          {t(side)} <span className="tabular-nums">{number(rows.reduce((sum, { value }) => sum + value, 0))}</span>
        </h3>
        {rows.length > 0 ? (
          <BarList label={t(side)} color={color} rows={rows} />
        ) : (
          <p className="px-2 text-muted">{t('none')}</p>
        )}
      </div>
    );
  });
}

function CurrencyPicker({ flows, value, onChange }: { flows: Flows; value: string; onChange: (id: string) => void }) {
  const t = useText();
  const options = flows.map(({ currencyId, name }) => ({ value: currencyId, label: name }));
  if (flows.length <= MAX_SEGMENTS)
    return <Segments label={t('currency')} value={value} options={options} onChange={onChange} />;
  return (
    <Select aria-label={t('currency')} value={value} onChange={(event) => onChange(event.target.value)}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}

interface CurrencyCardProps {
  today: string;
  flows: Flows;
  releases?: Figures['releaseMarks'];
}

export function CurrencyCard({ today, flows, releases }: CurrencyCardProps) {
  const t = useText();
  const pointsOf = useDayPoints(today, releases);
  const [chosen, choose] = useState<string>();
  const flow = flows.find(({ currencyId }) => currencyId === chosen) ?? flows[0];
  const picker = flow && <CurrencyPicker flows={flows} value={flow.currencyId} onChange={choose} />;
  return (
    <Card title={t('currency')} actions={picker} className="xl:col-span-2">
      {flow ? (
        <div className="grid gap-x-6 gap-y-3 md:grid-cols-[1fr_14rem]">
          <Chart
            label={t('flow', flow)}
            axis={t('day')}
            series={SIDES.map(({ side, color }) => ({
              name: t(side),
              color,
              shape: flow.days.length > MAX_BAR_DAYS ? 'area' : 'bar',
            }))}
            points={pointsOf(flow.days, ({ earned, spent }) => [earned, spent])}
          />
          <div className="space-y-4">
            <Causes {...flow} />
          </div>
        </div>
      ) : (
        <EmptyState icon="coins" title={t('noFlows')} />
      )}
    </Card>
  );
}
