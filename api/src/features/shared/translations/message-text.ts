import { Field, InputType, ObjectType } from 'type-graphql';
import { invalidField } from '../../../core/errors';
import { preferredTag, say } from '../../../core/messages';
import { Constraint, Help, Label, Widget } from '../../../graphql/directives/decorators';

export const TITLE_LIMITS = { minLength: 1, maxLength: 200 };
export const BODY_LIMITS = { minLength: 1, maxLength: 10_000 };
export const TRANSLATION_LIMITS = { maxItems: 30 };

@ObjectType()
@InputType('MessageTranslationInput')
export class MessageTranslation {
  @Field(() => String)
  @Label('Language', '语言')
  @Help('A language tag, such as zh, zh-TW or pt-BR.', '语言标签，例如 zh、zh-TW 或 pt-BR。')
  @Constraint({ minLength: 1, maxLength: 35 })
  locale!: string;

  @Field(() => String)
  @Label('Title', '标题')
  @Constraint(TITLE_LIMITS)
  title!: string;

  @Field(() => String)
  @Label('Text', '正文')
  @Widget('multiline')
  @Constraint(BODY_LIMITS)
  body!: string;
}

function canonicalTag(typed: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(typed.trim().replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** As they are stored: with canonical tags, and none twice. */
export function parseTranslations(given: MessageTranslation[] | null | undefined, path: string) {
  const seen = new Set<string>();
  return (given ?? []).map(({ locale: typed, title, body }, index) => {
    const locale = canonicalTag(typed);
    if (!locale) throw invalidField(`${path}.${index}.locale`, say('mustBeLanguageTag'), 'locale');
    if (seen.has(locale)) throw invalidField(`${path}.${index}.locale`, say('givenTwice'), 'taken');
    seen.add(locale);
    return { locale, title, body };
  });
}

/** The exact tag, or else the same language in the same script (zh-HK reads zh-TW), or else the same language. */
export function pickTranslation<Text extends { locale: string }>(
  texts: Text[],
  acceptLanguage?: string,
): Text | undefined {
  const tag = texts.length > 0 ? canonicalTag(preferredTag(acceptLanguage)) : undefined;
  if (!tag) return undefined;
  const wanted = new Intl.Locale(tag).maximize();
  const related = texts.filter(({ locale }) => new Intl.Locale(locale).maximize().language === wanted.language);
  return (
    related.find(({ locale }) => locale === tag) ??
    related.find(({ locale }) => new Intl.Locale(locale).maximize().script === wanted.script) ??
    related[0]
  );
}

/** A stored message's title and body for this reader. Its own are the fallback. */
export function textFor(message: { title: string; body: string; translations: unknown }, acceptLanguage?: string) {
  const { title, body } = pickTranslation(message.translations as MessageTranslation[], acceptLanguage) ?? message;
  return { title, body };
}
