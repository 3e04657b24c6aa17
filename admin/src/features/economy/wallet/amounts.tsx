import type { CellProps } from '../../../fields';

export const formatAmount = (amount: number) => amount.toLocaleString('en').replace('-', '−');

export function SignedAmount({ value }: Pick<CellProps, 'value'>) {
  const amount = Number(value);
  return (
    <span className={`font-medium whitespace-nowrap tabular-nums ${amount < 0 ? 'text-danger' : 'text-success'}`}>
      {amount > 0 && '+'}
      {formatAmount(amount)}
    </span>
  );
}
