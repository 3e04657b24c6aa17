import { asList, asRow, asText, type CellProps } from '../../../fields';
import { formatAmount, Named } from '../wallet';

/** Also of a reward that is still being typed: a line without a choice or a number is left out. */
export function partsOf(reward: unknown) {
  const { currencies, items } = asRow(reward);
  const lines = [
    ...asList(currencies)
      .map(asRow)
      .map(({ currencyId, amount }) => ({ type: 'Currency', id: currencyId, amount })),
    ...asList(items)
      .map(asRow)
      .map(({ itemId, quantity }) => ({ type: 'Item', id: itemId, amount: quantity })),
  ];
  return lines.flatMap(({ type, id, amount }) =>
    id && typeof amount === 'number' ? { type, id: asText(id), amount } : [],
  );
}

export function RewardParts({ value }: Pick<CellProps, 'value'>) {
  return (
    <span className="flex flex-wrap gap-x-3 gap-y-1">
      {partsOf(value).map(({ type, id, amount }, at) => (
        <span key={at} className="inline-flex items-center gap-1 whitespace-nowrap">
          <Named type={type} id={id} />
          <span className="text-muted tabular-nums">×{formatAmount(amount)}</span>
        </span>
      ))}
    </span>
  );
}
