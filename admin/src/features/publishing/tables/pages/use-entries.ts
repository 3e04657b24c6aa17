import { asText, useCatalog, useLocalize } from '../../../../fields';
import { typeLabelOf } from '../designer/labels';
import { argumentsOf, isExtension, isTable, nameOf, pluralOf, type Design, type TypeNodeWithFields } from '../sdl/read';
import { useTablesText } from './messages';

export interface Entry {
  type: TypeNodeWithFields;
  title: string;
  plural: string;
  icon?: string;
}

/** The tables that a declaration makes or adds fields to. */
export function useEntries(): (design?: Design) => Entry[] {
  const t = useTablesText();
  const localize = useLocalize();
  const { collections } = useCatalog();
  return (design) =>
    (design?.types ?? []).flatMap((type): Entry[] => {
      const icon = asText(argumentsOf(type, 'collection').icon);
      if (isTable(type)) return [{ type, title: localize(typeLabelOf(type)), plural: pluralOf(type), icon }];
      const source = isExtension(type) ? collections.find(({ typeName }) => typeName === nameOf(type)) : undefined;
      if (!source) return [];
      return [{ type, title: t('extended', { name: localize(source.label) }), plural: source.name, icon: source.icon }];
    });
}
