import { Kind, parse, type DefinitionNode } from 'graphql';
import {
  languagesOf,
  LOCALIZED_TEXT,
  saveDeclarations,
  tagOfField,
  type ContentModel,
  type Declaration,
} from '../../../content';
import type { Command } from '../../../core/command';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';

const OWN_DECLARATION = 'languages';

function choiceIn(definition: DefinitionNode) {
  if (definition.kind !== Kind.OBJECT_TYPE_EXTENSION || definition.name.value !== LOCALIZED_TEXT) return [];
  const directive = definition.directives?.find(({ name }) => name.value === 'languages');
  return directive?.loc ? [{ directive: directive.loc, lastField: definition.fields?.at(-1)?.loc }] : [];
}

/** The name of the declaration or file that has `@languages`. */
function holderIn(model: ContentModel): string | undefined {
  const type = model.nestedTypes(() => true).find(({ name }) => name === LOCALIZED_TEXT);
  return type?.node.directives?.find(({ name }) => name.value === 'languages')?.loc?.source.name;
}

export const choosingFile = ({ base }: ContentModel): string | null => holderIn(base) ?? null;

/** The one that has the choice, or that will get it. */
export function choosingDeclaration(model: ContentModel): Declaration {
  const name = holderIn(model) ?? OWN_DECLARATION;
  return model.declarations.find((declaration) => declaration.name === name) ?? { name: OWN_DECLARATION, sdl: '' };
}

export const declaredField = (model: ContentModel, tag: string): string | undefined =>
  languagesOf(model).declared.find((name) => tagOfField(name).toLowerCase() === tagOfField(tag.trim()).toLowerCase());

const nameIn = (language: string, tag: string) =>
  new Intl.DisplayNames(language, { type: 'language', fallback: 'none' }).of(tag);

function fieldFor(model: ContentModel, typed: string, path: string): string {
  const declared = declaredField(model, typed);
  if (declared) return declared;
  try {
    const [tag = ''] = Intl.getCanonicalLocales(tagOfField(typed.trim()));
    if (nameIn('en', tag)) return declaredField(model, tag) ?? tag.replaceAll('-', '_');
  } catch {
    // Refused below, like a tag that no language has.
  }
  throw invalidField(path, say('mustBeLanguageTag'), 'locale');
}

function declare(field: string): string {
  const [en, zh] = ['en', 'zh'].map((language) => JSON.stringify(nameIn(language, tagOfField(field)) ?? field));
  return `\n  ${field}: String @label(en: ${en}, zh: ${zh})`;
}

/** Changes only the choice and adds only fields, so comments stay, and so do the texts of a language that is dropped. */
function withChoice(sdl: string, chosen: string[], added: string[]): string {
  const directive = `@languages(chosen: [${chosen.map((name) => `"${name}"`).join(', ')}])`;
  const fields = added.map(declare).join('');
  const body = fields && ` {${fields}\n}`;
  const [choice] = /^\s*[^#\s]/m.test(sdl) ? parse(sdl).definitions.flatMap(choiceIn) : [];
  if (!choice) return `${sdl && `${sdl.trimEnd()}\n\n`}extend type ${LOCALIZED_TEXT} ${directive}${body}\n`;
  const { directive: old, lastField } = choice;
  const rest = lastField
    ? sdl.slice(old.end, lastField.end) + fields + sdl.slice(lastField.end)
    : body + sdl.slice(old.end);
  return sdl.slice(0, old.start) + directive + rest;
}

export async function chooseLanguages(command: Command, tags: string[], revision?: number | null): Promise<void> {
  const { model } = (await command.content.lockDraft(command)).content;
  const file = choosingFile(model);
  if (file) throw new Refusal('NOT_ALLOWED', say('languagesAreInFile', { file }));
  const chosen = tags.map((tag, at) => fieldFor(model, tag, `tags.${at}`));
  const twice = chosen.findIndex((name, at) => chosen.indexOf(name) < at);
  if (twice >= 0) throw invalidField(`tags.${twice}`, say('givenTwice'), 'taken');

  const { name, sdl } = choosingDeclaration(model);
  const added = chosen.filter((field) => !languagesOf(model).declared.includes(field));
  await saveDeclarations(command, [{ name, sdl: withChoice(sdl, chosen, added), revision }]);
}
