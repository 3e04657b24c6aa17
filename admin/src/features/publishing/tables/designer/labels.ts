import { textOf } from '../../../../console';
import type { Text } from '../../../../fields';
import { argumentsOf, isTable, nameOf, pluralOf, type Annotated, type Definition } from '../sdl/read';

/** As the generated pages will name it. */
export function labelOf(node: Annotated): Text {
  const name = argumentsOf(node, 'reference').to ? nameOf(node).replace(/Id(s?)$/, '$1') : nameOf(node);
  return textOf(name, onlyTexts(argumentsOf(node, 'label')));
}

export const typeLabelOf = (type: Definition): Text =>
  isTable(type) ? textOf(pluralOf(type), onlyTexts(argumentsOf(type, 'collection'))) : labelOf(type);

/** The SDL may be wrong in any way while it is typed. */
function onlyTexts({ en, zh }: Record<string, unknown>): Partial<Text> {
  return { en: typeof en === 'string' ? en : undefined, zh: typeof zh === 'string' ? zh : undefined };
}
