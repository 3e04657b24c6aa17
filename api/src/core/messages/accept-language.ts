import type { Language } from './message';

/** The header's tags by their weights, highest first, and in lower case those that it gives a weight of zero. */
export function rankedTags(acceptLanguage = ''): { wanted: string[]; refused: string[] } {
  const entries = acceptLanguage.split(',', 20).map((entry) => {
    const [tag = '', weight = ''] = entry.split(';');
    return { tag: tag.trim(), weight: Number(/q=([\d.]+)/i.exec(weight)?.[1] ?? 1) };
  });
  const ranked = entries.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  const refused = entries.filter(({ weight }) => weight === 0).map(({ tag }) => tag.toLowerCase());
  return { wanted: ranked.map(({ tag }) => tag), refused };
}

/** The highest-ranked language of the header. Lower ones are not tried, as the fallback text may be in a better one. */
export const preferredTag = (acceptLanguage?: string): string => rankedTags(acceptLanguage).wanted[0] ?? '';

export const languageOf = (acceptLanguage: string | undefined): Language =>
  /^zh(?![a-z])/i.test(preferredTag(acceptLanguage)) ? 'zh' : 'en';
