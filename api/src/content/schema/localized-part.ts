import { isJsonObject, type JsonObject } from '../../core/json';
import type { Context } from '../../graphql/context';
import type { SchemaPart } from '../../graphql/schema-parts';
import { languagesOf } from '../model/languages';
import { LOCALIZED_TEXT, translatedField } from '../model/localized-text';
import type { ContentModel } from '../model/model';
import type { Shape } from '../model/types';

/** The plain text that a translation stands beside. */
const PLAIN = Symbol('plain');

type Texts = JsonObject & { [PLAIN]?: unknown };

const SDL = `extend type ${LOCALIZED_TEXT} {
  "In this language or, without one, by \`Accept-Language\`. A text that lacks it comes in the game's main language, or else in any."
  text(locale: String): String
}`;

function text(texts: Texts, { locale }: { locale?: string | null }, { release, caller }: Context): unknown {
  const languages = languagesOf(release.model);
  const wanted =
    typeof locale === 'string' ? languages.named(locale) : languages.accepted(caller.header('accept-language'));
  const [plain, main] = [texts[PLAIN], languages.chosen[0]];
  const inLanguage = (name: string) => texts[name] || (name === main && plain);
  return [...wanted.map(inLanguage), plain, ...languages.fallbacks.map(inLanguage)].find(Boolean) ?? null;
}

function translationsIn({ fields }: Shape) {
  const served = fields.filter(({ serverOnly }) => !serverOnly);
  return served.flatMap((field) => {
    const plain = served.find(
      ({ name, type, list }) => name === translatedField(field) && type.name === 'String' && !list,
    );
    if (!plain) return [];
    const resolve = (row: JsonObject) => {
      const texts = row[field.name];
      return isJsonObject(texts) ? { ...texts, [PLAIN]: row[plain.name] } : null;
    };
    return [[field.name, resolve] as const];
  });
}

/** `text`, which gives a `LocalizedText` in the reader's language. */
export function localizedTextPart(model: ContentModel): { sdl: string; resolvers: SchemaPart['resolvers'] } {
  const nested = model.nestedTypes(({ serverOnly }) => !serverOnly).filter((type) => type.kind === 'object');
  if (!nested.some(({ name }) => name === LOCALIZED_TEXT)) return { sdl: '', resolvers: {} };
  const holders = [...model.publicCollections, ...nested]
    .map((shape) => [shape.name, Object.fromEntries(translationsIn(shape))] as const)
    .filter(([, resolvers]) => Object.keys(resolvers).length > 0);
  return { sdl: SDL, resolvers: { ...Object.fromEntries(holders), [LOCALIZED_TEXT]: { text } } };
}
