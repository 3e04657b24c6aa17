import { useMemo } from 'react';
import { localeOf, useLanguage } from '../i18n';

export const NO_FIGURE = '–';

/** Formats in the viewer's language. */
export function useFigures() {
  const language = useLanguage();
  return useMemo(() => {
    const formatter = (options: Intl.NumberFormatOptions) => {
      const format = new Intl.NumberFormat(localeOf(language), options);
      return (value?: number | null) => (typeof value === 'number' ? format.format(value) : NO_FIGURE);
    };
    return {
      number: formatter({ maximumFractionDigits: 2 }),
      tenths: formatter({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
      compact: formatter({ notation: 'compact', maximumSignificantDigits: 3 }),
      percent: formatter({ style: 'percent' }),
    };
  }, [language]);
}

/** Null when there is no whole to take a share of. */
export const shareOf = (part: number | null, whole: number) => (part === null || whole === 0 ? null : part / whole);
