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
const PROMISE = ['BETTER', 'UNCLEAR', 'TOO_EARLY', 'WORSE'];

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
      return t(`${arm.verdict}${arm.liftLow === null ? 'Plain' : 'By'}`, { ...figures, ...range });
    if (arm.verdict === 'UNCLEAR')
      return t(arm.liftLow === null ? 'alike' : `unclear${ending}`, { ...figures, ...range });
    return t(isOpen && arms.every(({ players }) => players === 0) ? 'nobody' : `tooLittle${ending}`);
  }
  return { metricName, mean, lift, nameOf, sentenceOf };
}
