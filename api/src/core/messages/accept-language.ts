import type { Language } from './message';

/** The highest-ranked language of the header. Lower ones are not tried, as the fallback text may be in a better one. */
export function preferredTag(acceptLanguage = ''): string {
  const ranked = acceptLanguage.split(',', 20).map((entry) => {
    const [tag = '', weight = ''] = entry.split(';');
    return { tag: tag.trim(), weight: Number(/q=([\d.]+)/i.exec(weight)?.[1] ?? 1) };
  });
  return ranked.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight)[0]?.tag ?? '';
}

export const languageOf = (acceptLanguage: string | undefined): Language =>
  /^zh(?![a-z])/i.test(preferredTag(acceptLanguage)) ? 'zh' : 'en';
