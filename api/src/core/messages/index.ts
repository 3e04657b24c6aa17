import type { Translated } from '../text';
import { CATALOGUE } from './catalogue';
import { joined, Message, type Param, type Words } from './message';

export { languageOf, preferredTag, rankedTags } from './accept-language';
export * from './message';
export { FIELD_NOUNS, NOUNS } from './nouns';

type Entries = Record<string, Readonly<Translated>>;

type NameIn<Placeholder> = Placeholder extends `${string}${' ' | '{'}${string}`
  ? never
  : Placeholder extends `${infer Name}|${string}`
    ? Name
    : Placeholder;
type NamesIn<Pattern> = Pattern extends `${string}{${infer Placeholder}}${infer Rest}`
  ? NameIn<Placeholder> | NamesIn<Rest>
  : never;
type ParamsOf<Pattern> = [NamesIn<Pattern>] extends [never] ? [] : [Record<NamesIn<Pattern> & string, Param>];

type Say<Known extends Entries> = <Key extends keyof Known & string>(
  key: Key,
  ...params: ParamsOf<Known[Key][number]>
) => Message;

/** A module's `say`, which knows its own messages beside the catalogue's. Their keys start with the module's name. */
export function withMessages<const Own extends Entries>(
  module: string,
  own: Own,
): Say<Omit<typeof CATALOGUE, keyof Own> & Own> {
  return (key: string, params?: Record<string, Param>) => {
    const entry = own[key];
    return entry
      ? Message.of(`${module}.${key}`, entry, params)
      : Message.of(key, CATALOGUE[key as keyof typeof CATALOGUE], params);
  };
}

export const say: Say<typeof CATALOGUE> = (key, params?: Record<string, Param>) =>
  Message.of(key, CATALOGUE[key], params);

/** For words that come from elsewhere, such as from an operator. */
export const verbatim = (text: string | Words): Message => say('verbatim', { text });

export const labelled = ([en, zh]: Translated): Message => verbatim({ en, zh });

const ITEMS_LISTED = 5;

/** The first few items, and how many were left out. */
export function listed(items: Param[], separator?: Translated): Words {
  const shown = joined(items.slice(0, ITEMS_LISTED), separator);
  return items.length > ITEMS_LISTED ? say('andMore', { shown, count: items.length - ITEMS_LISTED }) : shown;
}

export const sentences = (items: Param[]): Words => listed(items, [' ', '']);
