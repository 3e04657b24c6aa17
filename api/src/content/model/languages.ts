import { LRUCache } from 'lru-cache';
import { rankedTags } from '../../core/messages';
import { readDirective } from '../../graphql/directives/read';
import { LOCALIZED_TEXT } from './localized-text';
import type { ContentModel } from './model';

const LONGEST_HEADER = 300;

/** "zh-TW" is kept in the field zh_TW. */
export const tagOfField = (name: string): string => name.replaceAll('_', '-');

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tagOfField(tag)).maximize();
  } catch {
    return undefined;
  }
}

/** The exact tag, then that language in the same script, then in any. Among equals, one with no region is first. */
function fieldsFor(tag: string, names: string[]): string[] {
  const wanted = localeOf(tag);
  const distanceOf = (name: string) => {
    if (tagOfField(name).toLowerCase() === tagOfField(tag).toLowerCase()) return 0;
    const locale = localeOf(name);
    if (!wanted || locale?.language !== wanted.language) return Infinity;
    if (locale.baseName === wanted.baseName) return 1;
    return (locale.script === wanted.script ? 2 : 4) + Number(name.includes('_'));
  };
  const near = names
    .map((name) => ({ name, distance: distanceOf(name) }))
    .filter(({ distance }) => distance < Infinity);
  return near.sort((a, b) => a.distance - b.distance).map(({ name }) => name);
}

/** The languages of a game's texts, each by the name of its field in `LocalizedText`. */
export class Languages {
  /** The order in which they are tried when the reader's own have no text. */
  readonly fallbacks: string[];
  private readonly byHeader = new LRUCache<string, string[]>({ max: 500 });
  private readonly byLocale = new LRUCache<string, string[]>({ max: 500 });

  constructor(
    readonly declared: string[],
    /** Those that the game is offered in, the main one first. */
    readonly chosen: string[],
  ) {
    this.fallbacks = [...new Set([...chosen, ...declared])];
  }

  /** The chosen ones that `Accept-Language` asks for, best first. Headers with the same list get the same texts. */
  accepted(acceptLanguage = ''): string[] {
    const header = acceptLanguage.slice(0, LONGEST_HEADER);
    let names = this.byHeader.get(header);
    if (names) return names;
    const { wanted, refused } = rankedTags(header);
    const open = this.chosen.filter((name) => !refused.includes(tagOfField(name).toLowerCase()));
    names = [...new Set(wanted.flatMap((tag) => (tag === '*' ? open : fieldsFor(tag, open))))];
    this.byHeader.set(header, names);
    return names;
  }

  /** The same for one tag that a query names, which may be of a language that is not chosen. */
  named(locale: string): string[] {
    const tag = locale.slice(0, LONGEST_HEADER);
    const names = this.byLocale.get(tag) ?? fieldsFor(tag, this.fallbacks);
    this.byLocale.set(tag, names);
    return names;
  }
}

const known = new WeakMap<ContentModel, Languages>();

export function languagesOf(model: ContentModel): Languages {
  let languages = known.get(model);
  if (languages) return languages;
  const type = model.nestedTypes(() => true).find(({ name }) => name === LOCALIZED_TEXT);
  const declared = type?.kind === 'object' ? type.fields.map(({ name }) => name) : [];
  languages = new Languages(declared, [
    ...new Set([readDirective(type?.node, 'languages')?.chosen ?? declared].flat()),
  ]);
  known.set(model, languages);
  return languages;
}
