import { Card } from '../../../../ui';
import { ChoiceCards } from './choice-cards';
import { useQuestionText } from './question-messages';
import type { SectionProps } from './use-preview';

/** A question stays once it is answered, so that the answer can be changed. */
export function Questions({ preview: { choices, change }, plan }: SectionProps) {
  const t = useQuestionText();
  const asks = (option: 'dateOrder' | 'decimalMark') =>
    Boolean(choices[option]) || plan.questions.nodes.some(({ needs }) => needs === option);
  const moved = plan.sheets.flatMap(({ renumbering }) => renumbering ?? []);
  if (!asks('dateOrder') && !asks('decimalMark') && moved.length === 0) return null;

  const answers = <Value extends 'DMY' | 'MDY' | 'POINT' | 'COMMA' | 'FOLLOW_CONTENT' | 'MATCH_KEY'>(
    ...values: Value[]
  ) => values.map((value) => ({ value, label: t(value), detail: <p className="text-muted">{t(`${value}Help`)}</p> }));
  return (
    <Card flush title={t('title')}>
      <div className="divide-y">
        {asks('dateOrder') && (
          <ChoiceCards
            legend={t('dateOrder')}
            value={choices.dateOrder}
            options={answers('DMY', 'MDY')}
            onChange={(dateOrder) => change({ dateOrder })}
          />
        )}
        {asks('decimalMark') && (
          <ChoiceCards
            legend={t('decimalMark')}
            value={choices.decimalMark}
            options={answers('POINT', 'COMMA')}
            onChange={(decimalMark) => change({ decimalMark })}
          />
        )}
        {moved.length > 0 && (
          <ChoiceCards
            legend={t('renumbered', { count: moved.reduce((sum, { count }) => sum + count, 0) })}
            lead={
              <ul className="mb-3 list-disc pl-5 text-muted">
                {moved
                  .flatMap(({ examples }) => examples)
                  .map((example, at) => (
                    <li key={at}>{example}</li>
                  ))}
              </ul>
            }
            value={choices.renumbered}
            options={answers('FOLLOW_CONTENT', 'MATCH_KEY')}
            onChange={(renumbered) => change({ renumbered })}
          />
        )}
      </div>
    </Card>
  );
}
