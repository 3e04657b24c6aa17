import { asRow, asText, TypeValue, type Row } from '../../../fields';
import { formatTime, useLanguage } from '../../../ui';
import { useMailText } from './messages';
import { useNumber } from './use-number';

const CONDITIONS = ['registered', 'active', 'level'] as const;

interface AudienceWordsProps {
  /** In the shape of `AudienceInput`. Without `everyone`, `filter` or `segmentId`, it is a list of `count` players. */
  audience: Row;
  count: number;
}

export function AudienceWords({ audience, count }: AudienceWordsProps) {
  const { everyone, includeLaterSignUps, filter, segmentId, segmentName } = audience;
  const t = useMailText();
  const language = useLanguage();
  const number = useNumber();
  if (everyone) return t(includeLaterSignUps ? 'everyoneAndLater' : 'everyoneSoFar');
  if (segmentId) {
    return (
      <p>
        {t('inSegment')}{' '}
        <span className="font-medium">
          {segmentName ? asText(segmentName) : <TypeValue type="Mail" name="segmentId" row={audience} />}
        </span>
      </p>
    );
  }
  if (!filter) return t('namedPlayers', { count, number: number(count) });

  function rangeOf({ from, to, min, max }: Row) {
    const [low, high] = [min, max].map(asText);
    if (low || high) return t(low && high ? 'fromTo' : low ? 'atLeast' : 'atMost', { low, high });
    const [start, end] = [from, to].map((time) => (time ? formatTime(asText(time), language) : ''));
    return t(start && end ? 'fromTo' : start ? 'since' : 'until', { low: start, high: end });
  }
  const ranges = asRow(filter);
  return (
    <ul className="space-y-1">
      {CONDITIONS.filter((name) => ranges[name]).map((name) => (
        <li key={name}>{t(name, { range: rangeOf(asRow(ranges[name])) })}</li>
      ))}
    </ul>
  );
}
