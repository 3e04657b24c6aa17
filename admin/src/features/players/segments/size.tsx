import { skipToken, useQuery } from '@apollo/client/react';
import { useIsOffered } from '../../../console';
import type { SegmentSizeQuery } from '../../../generated/graphql';
import { localeOf, useLanguage } from '../../../ui';
import { SizeQuery } from './documents';
import { useSegmentText } from './messages';

type Size = Omit<SegmentSizeQuery['segmentSize'], '__typename'>;

/** An estimate is shown to two digits, which is all that a sample tells. */
export function useSizeWords() {
  const t = useSegmentText();
  const locale = localeOf(useLanguage());
  return ({ players, total, isExact, sampled }: Size, percent = 100) => {
    const count = Math.round((players * percent) / 100);
    const figure = (value: number) => value.toLocaleString(locale, isExact ? {} : { maximumSignificantDigits: 2 });
    const share = (total && count / total).toLocaleString(locale, { style: 'percent', maximumSignificantDigits: 2 });
    const sample = { sampled: sampled.toLocaleString(locale) };
    const isCounted = isExact && (percent === 100 || players === 0);
    return {
      headline:
        isExact || players > 0
          ? t(isCounted ? 'exactly' : 'about', { count, number: figure(count) })
          : t('noneSampled', sample),
      share: t('share', { share, total: figure(total) }),
      basis: isExact ? t('isExact') : t('isSampled', sample),
    };
  };
}

interface SegmentSizeProps {
  /** Without one, everyone. */
  segmentId?: string | null;
  exceptSegmentId?: string | null;
  percent?: number | null;
}

/** One line, such as "About 1,200 players · 12% of 10,000". */
export function SegmentSize({ segmentId, exceptSegmentId, percent }: SegmentSizeProps) {
  const t = useSegmentText();
  const wordsOf = useSizeWords();
  const skip = !useIsOffered()({ needs: 'segmentSize' });
  const { data, error } = useQuery(SizeQuery, skip ? skipToken : { variables: { segmentId, exceptSegmentId } });
  if (skip) return null;
  const words = data && wordsOf(data.segmentSize, percent ?? 100);
  return (
    <span role="status" title={words?.basis} className="text-muted">
      {words ? (
        <>
          <span className="font-medium text-ink">{words.headline}</span> · {words.share}
        </>
      ) : (
        (error?.message ?? t('counting'))
      )}
    </span>
  );
}
