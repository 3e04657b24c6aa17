import type { Types } from '../../../console';
import { useLocalize, useSourceOfType } from '../../../fields';
import { localeOf, NO_FIGURE, useLanguage, type Tone } from '../../../ui';
import { useExperimentText } from './messages';

export type Experiment = Types['Experiment'];
export type Arm = Types['ExperimentArm'];

export const TONES = {
  TOO_EARLY: 'neutral',
  UNCLEAR: 'neutral',
  BETTER: 'success',
  WORSE: 'danger',
} satisfies Record<string, Tone>;

/** A small share keeps its first digits, and a large amount all of its own. */
const DIGITS = { maximumSignificantDigits: 3, maximumFractionDigits: 0, roundingPriority: 'morePrecision' } as const;
const ENOUGH_PLAYERS = 100;
const PROMISE = ['BETTER', 'UNCLEAR', 'TOO_EARLY', 'WORSE'];

/** Values that do not vary give an interval with no width, which would read as a certainty. */
export const hasRange = ({ liftLow, liftHigh }: Arm): boolean => liftLow !== liftHigh;

/** The arm that the result's sentence is about. */
export const leadingArm = (arms: Arm[]): Arm | undefined =>
  arms
    .filter(({ isControl }) => !isControl)
    .sort(
      (a, b) => PROMISE.indexOf(a.verdict ?? '') - PROMISE.indexOf(b.verdict ?? '') || (b.mean ?? 0) - (a.mean ?? 0),
    )[0];

/** An experiment's figures and verdicts in the viewer's language. */
export function useWording({ arms, metric, isShare, isOpen }: Experiment) {
  const t = useExperimentText();
  const locale = localeOf(useLanguage());
  const metrics = useSourceOfType('Experiment')?.fields.find(({ name }) => name === 'metric')?.options;
  const metricName = useLocalize()(metrics?.find(({ value }) => value === metric)?.label ?? { en: metric, zh: metric });
  const formatter = (options: Intl.NumberFormatOptions) => (value?: number | null) =>
    typeof value === 'number' ? value.toLocaleString(locale, options).replace('-', '−') : NO_FIGURE;
  const mean = formatter({ style: isShare ? 'percent' : 'decimal', ...DIGITS });
  const lift = formatter({ style: 'percent', maximumFractionDigits: 1, signDisplay: 'exceptZero' });
  const nameOf = ({ isControl, name, number }: Arm) => (isControl ? t('control') : (name ?? t('arm', { number })));

  function sentenceOf(arm: Arm): string {
    const ending = isOpen ? '' : 'Ended';
    const figures = { name: nameOf(arm), mean: mean(arm.mean), base: mean(arms[0]?.mean) };
    const range = { lift: lift(arm.lift), low: lift(arm.liftLow), high: lift(arm.liftHigh) };
    if (arm.verdict === 'BETTER' || arm.verdict === 'WORSE')
      return t(`${arm.verdict}${hasRange(arm) ? 'By' : 'Plain'}`, { ...figures, ...range });
    if (arm.verdict === 'UNCLEAR') return t(hasRange(arm) ? `unclear${ending}` : 'alike', { ...figures, ...range });
    if (!isOpen) return t('tooLittleEnded');
    if (arms.every(({ players }) => players === 0)) return t('nobody');
    if (arms.every(({ measuredPlayers }) => measuredPlayers === 0)) return t('nobodyMeasured');
    const fewest = Math.min(arm.measuredPlayers, arms[0]?.measuredPlayers ?? 0);
    return t(fewest < ENOUGH_PLAYERS ? 'tooFewPlayers' : 'tooFewDoers', { enough: ENOUGH_PLAYERS });
  }
  return { metricName, mean, lift, nameOf, sentenceOf };
}
