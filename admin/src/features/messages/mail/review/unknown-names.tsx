import { Alert, Button, Checkbox, Textarea } from '../../../../ui';
import { useNumber } from '../use-number';
import { useReviewText } from './messages';

interface UnknownNamesProps {
  names: string[];
  skip: boolean;
  /** Absent when skipping would leave nobody. */
  onSkip?: (skip: boolean) => void;
  onCorrect: () => void;
}

export function UnknownNames({ names, skip, onSkip, onCorrect }: UnknownNamesProps) {
  const t = useReviewText();
  const count = names.length;
  const number = useNumber()(count);
  return (
    <Alert tone="warning" title={t('unknown', { count, number })}>
      <Textarea
        readOnly
        aria-label={t('unknownNames')}
        value={names.join('\n')}
        className="max-h-28! min-h-8! resize-none font-mono text-xs text-ink"
      />
      <div className="flex flex-wrap items-center justify-between gap-2 pt-1.5 text-ink">
        {onSkip && (
          <Checkbox checked={skip} onChange={({ target }) => onSkip(target.checked)}>
            {t('skip', { count })}
          </Checkbox>
        )}
        <Button size="sm" onClick={onCorrect}>
          {t('correct')}
        </Button>
      </div>
    </Alert>
  );
}
