import { localeOf, useLanguage } from '../../../ui';

export function useNumber() {
  const locale = localeOf(useLanguage());
  return (value: unknown) => Number(value).toLocaleString(locale);
}
