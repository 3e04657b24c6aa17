import { countOf, upperFirst, type Translated } from '../text';

export interface Words {
  en: string;
  zh: string;
}

export type Language = keyof Words;

/** Plain text, such as a name, reads the same in every language. */
export type Param = string | number | null | undefined | Words;

const PLACEHOLDER = /(?<!\{)\{(\w+)(?:\|(\w+))?\}/g;

export const wordsOf = (param: Param, language: Language): string =>
  typeof param === 'object' && param !== null ? param[language] : String(param ?? '');

/** `{name}` stands for a parameter, and `{count|row}` for "1 row" or "2 rows". What is filled in is never read again. */
function fill(pattern: string, params: Record<string, Param>, language: Language): string {
  return pattern.replace(PLACEHOLDER, (_whole, name: string, noun?: string) =>
    noun ? countOf(Number(params[name]), noun) : wordsOf(params[name], language),
  );
}

/** Something that Castellan says to a caller. It is logged and stored in English. */
export class Message implements Words {
  constructor(
    readonly key: string,
    readonly params: Record<string, Param>,
    readonly en: string,
    readonly zh: string,
  ) {}

  static of(key: string, [en, zh]: Readonly<Translated>, params: Record<string, Param> = {}): Message {
    return new Message(key, params, fill(en, params, 'en'), fill(zh, params, 'zh'));
  }

  /** One that came from another thread has lost its class. */
  static revive({ key, params, en, zh }: Message): Message {
    return new Message(key, params, en, zh);
  }

  paramsIn(language: Language): Record<string, string | number> {
    const entries = Object.entries(this.params);
    return Object.fromEntries(
      entries.map(([name, param]) => [name, typeof param === 'number' ? param : wordsOf(param, language)]),
    );
  }

  toString(): string {
    return this.en;
  }

  toJSON(): string {
    return this.en;
  }
}

export function joined(items: Param[], [en, zh]: Translated = [', ', '、']): Words {
  const inLanguage = (language: Language) => items.map((item) => wordsOf(item, language));
  return { en: inLanguage('en').join(en), zh: inLanguage('zh').join(zh) };
}

export const capitalised = ({ en, zh }: Words): Words => ({ en: upperFirst(en), zh });

/** A copy in which each message, in lists and plain objects too, has become its text. */
export function inLanguage(value: unknown, language: Language): unknown {
  if (value instanceof Message) return value[language];
  if (Array.isArray(value)) return value.map((item) => inLanguage(item, language));
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, inLanguage(part, language)]));
}
