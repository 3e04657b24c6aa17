const DIGITS = 6;

/** For a constraint: it fits a 64-bit count of millionths. */
export const DECIMAL = `^\\d{1,12}(\\.\\d{1,${DIGITS}})?$`;

export function microsOf(decimal: string): bigint {
  const [units = '', fraction = ''] = decimal.split('.');
  return BigInt(units + fraction.padEnd(DIGITS, '0'));
}

const knownDigits = new Map<string, number>();

/** 2 for dollars, 0 for yen. */
function digitsOf(currency: string): number {
  const format = () => new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions();
  const digits = knownDigits.get(currency) ?? format().maximumFractionDigits ?? 2;
  knownDigits.set(currency, digits);
  return digits;
}

/** With the currency's usual decimals, and more where leaving them out would round. */
export function decimalOf(micros: bigint, currency: string): string {
  const text = String(micros).padStart(DIGITS + 1, '0');
  const fraction = text.slice(-DIGITS).replace(/0+$/, '').padEnd(digitsOf(currency), '0');
  return text.slice(0, -DIGITS) + (fraction && `.${fraction}`);
}

export interface Price {
  amountMicros: bigint | null;
  currency: string | null;
}

export const amountOf = ({ amountMicros, currency }: Price): string | null =>
  amountMicros === null || currency === null ? null : decimalOf(amountMicros, currency);

/** A part of a price, to the currency's smallest coin. */
export function shareOfPrice({ amountMicros, currency }: Price, share: number): bigint {
  if (amountMicros === null || currency === null) return 0n;
  if (share === 1) return amountMicros;
  const coin = 10 ** (DIGITS - digitsOf(currency));
  return BigInt(Math.round((Number(amountMicros) * share) / coin)) * BigInt(coin);
}
