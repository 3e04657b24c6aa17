import { useCatalog, useLocalize } from '../../../../fields';
import { Card } from '../../../../ui';
import { isExtension, isTable, nameOf, usersOf, type Definition } from '../sdl/read';
import { useEditor } from './editor';
import { FieldList } from './field-list';
import { useDesignerText } from './messages';
import { Options } from './options';
import { TableSettings } from './table-settings';

/** A card for each table, and for each type that is not drawn inside a field. */
export function TypeCards() {
  const t = useDesignerText();
  const localize = useLocalize();
  const { collections } = useCatalog();
  const { design } = useEditor();
  const standsAlone = (type: Definition) =>
    isTable(type) || isExtension(type) || usersOf(design, nameOf(type)).length === 0;

  function titleOf(type: Definition) {
    if (isTable(type)) return t('table');
    const extended = collections.find(({ typeName }) => typeName === nameOf(type));
    return t(isExtension(type) ? 'addedTo' : 'sharedType', {
      name: extended ? localize(extended.label) : nameOf(type),
    });
  }

  return (
    <div className="space-y-4">
      {design.types.filter(standsAlone).map((type, at) => (
        <Card key={at} flush title={titleOf(type)}>
          <div className="divide-y">
            {isTable(type) && <TableSettings type={type} />}
            <FieldList type={type} />
          </div>
        </Card>
      ))}
      {design.enums.filter(standsAlone).map((type, at) => (
        <Card key={at} title={titleOf(type)}>
          <Options type={type} />
        </Card>
      ))}
    </div>
  );
}
