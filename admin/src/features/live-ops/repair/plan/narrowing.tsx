import { FieldValue, referenceTo, type Row } from '../../../../fields';
import type { PreviewRepairQuery } from '../../../../generated/graphql';
import { Button, Card } from '../../../../ui';
import { useRepairText } from '../messages';
import { isPriceChosen, leftOutOf } from './choices';

interface NarrowingProps {
  choices: Row;
  onChange: (patch: Row) => void;
}

/** Offered when the offer was sold at several prices, of which some may have been right. */
export function PriceCard({
  prices,
  choices,
  onChange,
}: NarrowingProps & Pick<PreviewRepairQuery['previewRepair'], 'prices'>) {
  const t = useRepairText();
  const chosen = choices.paidEach ?? null;
  if (prices.length < 2 && (chosen === null || chosen === prices[0]?.each)) return null;
  const options = [
    ...prices.map(({ each, recordCount: count }) => ({ each, label: t('paidEach', { each, count }) })),
    { each: null, label: t('anyPrice') },
  ];
  return (
    <Card title={t('wrongPrice')}>
      <p className="mb-3 text-muted">{t('wrongPriceHelp')}</p>
      <div role="radiogroup" aria-label={t('wrongPrice')} className="flex flex-wrap gap-2">
        {options.map(({ each, label }) => (
          <label
            key={label}
            className="flex cursor-pointer items-center gap-2 rounded-lg border px-3 py-2 has-checked:border-primary has-checked:bg-accent-soft"
          >
            <input
              type="radio"
              name="paidEach"
              checked={isPriceChosen(choices) && each === chosen}
              onChange={() => onChange({ paidEach: each, everyPrice: each === null ? 'yes' : null })}
              className="size-4 shrink-0 accent-primary"
            />
            {label}
          </label>
        ))}
      </div>
    </Card>
  );
}

export function LeftOutCard({ choices, onChange }: NarrowingProps) {
  const t = useRepairText();
  const ids = leftOutOf(choices);
  if (ids.length === 0) return null;
  return (
    <Card flush title={t('leftOut', { count: ids.length })}>
      <ul className="divide-y">
        {ids.map((id) => (
          <li key={id} className="flex items-center justify-between gap-3 px-4 py-2">
            <FieldValue field={referenceTo('Account')} value={id} />
            <Button size="sm" onClick={() => onChange({ leftOut: ids.filter((other) => other !== id).join() })}>
              {t('include')}
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
