import type { Field } from './model';
import { asRow, asText } from './values';

/** The widget that every field of the type `LocalizedText` gets. */
export const LOCALIZED_TEXT = 'localizedText';

export const isLocalized = (field?: Field) => field?.widget?.name === LOCALIZED_TEXT;

/** The text in one language, or else in the first that is filled in. */
export function textIn(language: string, { fields = [] }: Field, value: unknown): string {
  const names = [language, ...fields.map(({ name }) => name)];
  return names.map((name) => asText(asRow(value)[name])).find(Boolean) ?? '';
}

/** The languages in the order that the game has chosen, and after them the others. */
export function chosenFirst(languages: Field[], chosen?: string | string[]): Field[] {
  if (!chosen) return languages;
  const names = [...new Set([chosen].flat())];
  const others = languages.filter(({ name }) => !names.includes(name)).map((each) => ({ ...each, unchosen: true }));
  return [...names.flatMap((name) => languages.filter((each) => each.name === name)), ...others];
}
