import { Link } from 'react-router';
import { recordPath, useCollection } from '../../../../fields';
import { BarList, Card, EmptyState, useFigures } from '../../../../ui';
import { useText } from './messages';
import type { Figures } from './use-overview';

const SHOWN = 8;

export function BestSellers({ sellers }: { sellers: Figures['bestSellers'] }) {
  const t = useText();
  const { number } = useFigures();
  const offers = useCollection('mallPrices');
  const rows = sellers
    .slice(0, SHOWN)
    .map(({ mallPriceId, currencyId, currencyName, name, published, sold, paid }) => ({
      key: `${mallPriceId} ${currencyId}`,
      name:
        offers && published ? (
          <Link to={recordPath(offers, mallPriceId)} className="hover:underline">
            {name}
          </Link>
        ) : (
          name
        ),
      note: `${number(paid)} ${currencyName}`,
      value: sold,
    }));
  return (
    <Card title={t('bestSellers')} actions={rows.length > 0 && <span className="text-xs text-muted">{t('sold')}</span>}>
      {rows.length > 0 ? (
        <BarList label={t('bestSellers')} color={1} rows={rows} />
      ) : (
        <EmptyState icon="store" title={t('noSales')} />
      )}
    </Card>
  );
}
