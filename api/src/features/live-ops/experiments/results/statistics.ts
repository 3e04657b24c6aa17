/** The sums of one value over an arm's players. */
export interface Sample {
  size: number;
  /** How many of the values are not zero. */
  doers: number;
  sum: number;
  sumOfSquares: number;
}

export const Verdict = { TOO_EARLY: 'TOO_EARLY', UNCLEAR: 'UNCLEAR', BETTER: 'BETTER', WORSE: 'WORSE' } as const;
export type Verdict = keyof typeof Verdict;

export interface Outcome {
  lift: number | null;
  liftLow: number | null;
  liftHigh: number | null;
  verdict: Verdict;
}

const ALPHA = 0.05;
/** The number of players at which the intervals are tightest against a single look's. */
const TUNED_FOR = 5000;
/** The intervals are asymptotic, so they decide nothing on less than this. */
const ENOUGH = { players: 100, doers: 30 };

export const UNEVEN_BELOW = 0.001;

export const meanOf = ({ size, sum }: Sample): number | null => (size > 0 ? sum / size : null);

/** The mean, and the variance of that mean. */
function momentsOf({ size, sum, sumOfSquares }: Sample): [number, number] {
  const mean = sum / size;
  return [mean, Math.max(0, sumOfSquares / size - mean ** 2) / size];
}

/** How many equal doers would make the mean as steady. It is `doers` for a share, and near 1 when one player outspends the rest. */
const weightOf = ({ sum, sumOfSquares }: Sample) => (sumOfSquares > 0 ? sum ** 2 / sumOfSquares : 0);

/** How many standard errors the asymptotic confidence sequence reaches to each side. */
function reachOf(players: number, alpha: number): number {
  const rhoSquared = (-2 * Math.log(alpha) + Math.log(1 - 2 * Math.log(alpha))) / TUNED_FOR;
  const grown = players * rhoSquared + 1;
  return Math.sqrt((2 * grown * Math.log(Math.sqrt(grown) / alpha)) / (players * rhoSquared));
}

/** `rivals` is the number of arms that are compared with this control. They share the chance of a false verdict. */
export function compare(control: Sample, arm: Sample, rivals = 1): Outcome {
  if (control.size === 0 || arm.size === 0) return { lift: null, liftLow: null, liftHigh: null, verdict: 'TOO_EARLY' };
  const [[base, baseVariance], [mean, variance]] = [momentsOf(control), momentsOf(arm)];
  const reach = reachOf(control.size + arm.size, ALPHA / rivals);
  const lift = base > 0 ? mean / base - 1 : null;
  const margin = base > 0 ? reach * Math.sqrt(variance / base ** 2 + (baseVariance * mean ** 2) / base ** 4) : 0;
  const [liftLow, liftHigh] = lift === null ? [null, null] : [lift - margin, lift + margin];

  const verdictOf = (): Verdict => {
    if (Math.min(control.size, arm.size) < ENOUGH.players || Math.max(control.doers, arm.doers) < ENOUGH.doers)
      return 'TOO_EARLY';
    if (lift !== null && Math.abs(lift) <= margin) return 'UNCLEAR';
    // The error of a ratio is understated when a side rests on few players, so the plain difference must be clear as well.
    const isShaky = Math.min(weightOf(control), weightOf(arm)) < ENOUGH.doers;
    if (isShaky && Math.abs(mean - base) <= reach * Math.sqrt(variance + baseVariance)) return 'TOO_EARLY';
    return mean > base ? 'BETTER' : 'WORSE';
  };
  return { lift, liftLow, liftHigh, verdict: verdictOf() };
}

/** The chance that a chi-squared variable is over this value, by the series of the incomplete gamma function. */
function chiSquaredTail(value: number, degrees: number): number {
  const half = value / 2;
  // The first term would round to zero, as the answer does.
  if (half > 500) return 0;
  let shape = (degrees % 2) / 2;
  let term = Math.exp(-half) * (shape === 0 ? 1 : 2 * Math.sqrt(half / Math.PI));
  let below = 0;
  for (; shape <= half || term > Number.EPSILON ** 2; term *= half / ++shape) if (shape >= degrees / 2) below += term;
  return Math.max(0, 1 - below);
}

/** The chance that an even split gives arms whose sizes differ this much, or more. */
export function sampleRatioP(sizes: number[]): number {
  const expected = sizes.reduce((sum, size) => sum + size, 0) / sizes.length;
  if (!(expected > 0)) return 1;
  const distance = sizes.reduce((sum, size) => sum + (size - expected) ** 2 / expected, 0);
  return chiSquaredTail(distance, sizes.length - 1);
}
