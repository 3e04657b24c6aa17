import type { FieldDefinitionNode } from 'graphql';
import type { ControlProps } from '../../../../ui';
import { isFieldNameTaken, renameField, type Scope } from '../sdl/edit-field';
import { FIELD_NAME, languageOf } from '../sdl/names';
import { findDirective, nameOf } from '../sdl/read';
import { setArguments } from '../sdl/splice';
import { columnOf, useEditor } from './editor';
import { useDesignerText } from './messages';
import { NameInput } from './name-input';

type FieldNameProps = Partial<ControlProps> & { scope: Scope; field: FieldDefinitionNode; 'aria-label'?: string };

export function FieldName({ scope, field, ...control }: FieldNameProps) {
  const t = useDesignerText();
  const editor = useEditor();

  function refusal(name: string) {
    if (!FIELD_NAME.test(name)) return t('badFieldName');
    return isFieldNameTaken(scope, name, field) ? t('nameTaken') : undefined;
  }

  function rename(name: string) {
    const column = columnOf(editor, field);
    // An import finds the column by the label, once the name is no longer its header.
    const header = editor.sheet && !findDirective(field, 'label') ? (column?.header ?? nameOf(field)) : undefined;
    const label = header ? setArguments(field, 'label', { [languageOf(header)]: header }) : [];
    editor.apply?.([...renameField(scope, field, name), ...label]);
    if (column) editor.sheet?.onRename(column.field, name);
  }

  return <NameInput {...control} value={nameOf(field)} refusal={refusal} onChange={rename} />;
}
