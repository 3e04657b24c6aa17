import { isJsonObject, type Json } from '../../core/json';

export const LOCALIZED_TEXT = 'LocalizedText';

/** An ordinary nested type, so that forms, diffs and spreadsheets need to know nothing about it. */
export const localizedTextSdl = /* GraphQL */ `
  "Text in several languages. The first one that is filled in is the fallback."
  type ${LOCALIZED_TEXT} @label(en: "Text", zh: "多语言文本") {
    en: String @label(en: "English", zh: "英文")
    zh: String @label(en: "Chinese", zh: "中文")
  }
`;

/** The text for a tag such as "zh-TW" (the field zh_TW), else for its language, else the first that there is. */
export function localize(text: Json | undefined, languages: string[], locale = ''): string | null {
  if (!isJsonObject(text)) return null;
  const tag = locale.toLowerCase().replaceAll('-', '_');
  const preferred = [tag, tag.split('_')[0]].map((wanted) => languages.find((name) => name.toLowerCase() === wanted));
  const found = [...preferred, ...languages].map((name) => name && text[name]).find(Boolean);
  return typeof found === 'string' ? found : null;
}
