import type { GraphQLObjectType, ObjectTypeDefinitionNode } from 'graphql';
import { readDirective } from '../../graphql/directives/read';
import { mistakeAt } from './mistake';
import type { FieldSpec } from './types';

export const LOCALIZED_TEXT = 'LocalizedText';

/** An ordinary nested type, so that forms, diffs and spreadsheets need to know nothing about it. */
export const localizedTextSdl = /* GraphQL */ `
  "Text in several languages. The first one that is filled in is the fallback."
  type ${LOCALIZED_TEXT} @label(en: "Text", zh: "多语言文本") {
    en: String @label(en: "English", zh: "英文")
    zh: String @label(en: "Chinese", zh: "中文")
  }
`;

/** A type's definition, with the `@languages` of an extension as its own. */
export function withChosenLanguages(type: GraphQLObjectType, node: ObjectTypeDefinitionNode): ObjectTypeDefinitionNode {
  const holder = [node, ...type.extensionASTNodes].find((each) => readDirective(each, 'languages'));
  const directive = holder?.directives?.find(({ name }) => name.value === 'languages');
  if (!directive) return node;
  if (type.name !== LOCALIZED_TEXT)
    throw mistakeAt(directive, `@languages belongs on "extend type ${LOCALIZED_TEXT}".`);
  const chosen = [readDirective(holder, 'languages')?.chosen ?? []].flat();
  if (chosen.length === 0) throw mistakeAt(directive, '@languages needs at least one language.');
  const unknown = chosen.find((name) => !type.getFields()[name]);
  if (unknown !== undefined)
    throw mistakeAt(directive, `@languages names "${unknown}", which is no field of ${type.name}.`);
  return { ...node, directives: [...(node.directives ?? []), directive] };
}

/** The plain field beside this one that it gives in other languages. */
export function translatedField({ type, list, node }: FieldSpec): string | undefined {
  const widget = readDirective(node, 'widget');
  return type.name === LOCALIZED_TEXT && !list && widget?.name === 'translation' ? widget.of : undefined;
}
