import { FieldValue, referenceTo, type Row } from '../../../../fields';
import type { PreviewRepairQuery } from '../../../../generated/graphql';
import { Button, Card } from '../../../../ui';
import { useRepairText } from '../messages';
import { isPriceChosen, leftOutOf } from './choices';

interface NarrowingProps {
  choices: Row;
  onChange: (patch: Row) => void;
}

const WORDS = {
  price: { title: 'wrongPrice', help: 'wrongPriceHelp', each: 'paidEach', every: 'anyPrice' },
  reward: { title: 'wrongReward', help: 'wrongRewardHelp', each: 'rewardEach', every: 'anyReward' },
} as const;

/** Offered when a row cost or paid several amounts, of which some may have been right. */
export function PriceCard({
  isPrice,
  prices,
  choices,
  onChange,
}: NarrowingProps & { isPrice: boolean } & Pick<PreviewRepairQuery['previewRepair'], 'prices'>) {
  const t = useRepairText();
  const chosen = choices.paidEach ?? null;
  const words = WORDS[isPrice ? 'price' : 'reward'];
  // A reward can be corrected only once its amount is chosen, even if it is the only one so far.
  if (prices.length < (isPrice ? 2 : 1) && (chosen === null || chosen === prices[0]?.each)) return null;
  const options = [
    ...prices.map(({ each, recordCount: count }) => ({ each, label: t(words.each, { each, count }) })),
    { each: null, label: t(words.every) },
  ];
  return (
    <Card title={t(words.title)}>
      <p className="mb-3 text-muted">{t(words.help)}</p>
      <div role="radiogroup" aria-label={t(words.title)} className="flex flex-wrap gap-2">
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
