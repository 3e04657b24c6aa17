import { Kind, type FieldDefinitionNode } from 'graphql';
import { asText, type FieldType } from '../../../../fields';
import { Checkbox, Field } from '../../../../ui';
import { isFieldNameTaken, renameField, savedField, setShape, type Scope } from '../sdl/edit-field';
import { isPlain, kindOf, type FieldKind } from '../sdl/kinds';
import { fieldNameFor, freeName } from '../sdl/names';
import {
  argumentsOf,
  definitionNamed,
  findDirective,
  isExtension,
  isTable,
  nameOf,
  namesIn,
  shapeOf,
} from '../sdl/read';
import { DEFAULT, HELP, LABELS, limitsFor, setValue, type Setting } from '../sdl/settings';
import { setArguments, setFlag, type Splice } from '../sdl/splice';
import { columnOf, useEditor } from './editor';
import { labelOf } from './labels';
import { FieldName } from './field-name';
import { useDesignerText } from './messages';
import { Audience, SettingInput } from './setting-input';

interface FieldProps {
  scope: Scope;
  field: FieldDefinitionNode;
}

export const SETTINGS_GRID = 'grid gap-x-4 gap-y-3 @sm:grid-cols-2 @3xl:grid-cols-4';

const DEFAULT_TYPES: Partial<Record<FieldKind['kind'], FieldType>> = {
  text: 'text',
  longText: 'text',
  whole: 'integer',
  large: 'integer',
  decimal: 'float',
  flag: 'boolean',
  choice: 'enum',
};

function defaultFor({ scope: { design }, field }: FieldProps): Setting[] {
  const { typeName, list } = shapeOf(field);
  const type = list ? undefined : DEFAULT_TYPES[kindOf(design, field).kind];
  const own = definitionNamed(design, typeName);
  const values = own?.kind === Kind.ENUM_TYPE_DEFINITION ? own.values : undefined;
  const options = values?.map((value) => ({ value: nameOf(value), label: labelOf(value) }));
  return type ? [{ ...DEFAULT, type, options }] : [];
}

/** A new field's name follows its English label, until somebody types one. */
function followLabel({ scope, field }: FieldProps, label: string): Splice[] {
  const stem = (name: string) => name.replace(/\d+$/, '');
  const following = ['newField', stem(fieldNameFor(asText(argumentsOf(field, 'label').en)))];
  if (savedField(scope, field) || !following.includes(stem(nameOf(field)))) return [];
  const name = freeName(fieldNameFor(label) || 'newField', (each) => isFieldNameTaken(scope, each, field));
  return renameField(scope, field, name);
}

export function FieldSettings({ scope, field, isId }: FieldProps & { isId: boolean }) {
  const t = useDesignerText();
  const editor = useEditor();
  const { apply, sheet } = editor;
  const { type, design } = scope;
  const { kind } = kindOf(design, field);
  const { list } = shapeOf(field);
  const saved = savedField(scope, field);
  const key = namesIn(argumentsOf(type, 'collection').key);
  const isSingle = !list && isPlain(kind);
  const setKey = (isOn: boolean) => (isOn ? [...key, nameOf(field)] : key.filter((part) => part !== nameOf(field)));

  const texts = [...LABELS, ...(isId ? [] : HELP)].map((setting) => (
    <SettingInput
      key={setting.name}
      node={field}
      setting={setting}
      placeholder={LABELS.includes(setting) ? labelOf(field)[setting.argument === 'en' ? 'en' : 'zh'] : undefined}
      edit={(value) => [
        ...(setting.name === 'label_en' && !sheet && !isId ? followLabel({ scope, field }, asText(value)) : []),
        ...setValue(field, setting, value),
      ]}
    />
  ));
  return (
    <fieldset disabled={!apply} className="@container min-w-0 space-y-3">
      <div className={SETTINGS_GRID}>
        {texts}
        {!isId && (
          <>
            {!columnOf(editor, field) && (
              <Field
                label={t('name')}
                help={saved && nameOf(saved) !== nameOf(field) && t('renamedFrom', { name: nameOf(saved) })}
              >
                {(control) => <FieldName {...control} scope={scope} field={field} />}
              </Field>
            )}
            <Audience
              isHidden={findDirective(field, 'serverOnly') !== undefined}
              onChange={(isHidden) => apply?.(setFlag(field, 'serverOnly', isHidden))}
            />
            {[...limitsFor(kind, list), ...defaultFor({ scope, field })].map((setting) => (
              <SettingInput key={setting.name + setting.type} node={field} setting={setting} />
            ))}
          </>
        )}
      </div>
      {!isId && (
        <div className="flex flex-wrap gap-x-5 gap-y-2 pt-1">
          <Checkbox checked={list} onChange={({ target }) => apply?.(setShape(scope, field, { list: target.checked }))}>
            {t('isList')}
          </Checkbox>
          {isSingle && (isTable(type) || isExtension(type)) && (
            <Checkbox
              checked={findDirective(field, 'unique') !== undefined}
              onChange={({ target }) => apply?.(setFlag(field, 'unique', target.checked))}
            >
              {t('isUnique')}
            </Checkbox>
          )}
          {isSingle && isTable(type) && (
            <Checkbox
              checked={key.includes(nameOf(field))}
              onChange={({ target }) => apply?.(setArguments(type, 'collection', { key: setKey(target.checked) }))}
            >
              {t('isKey')}
            </Checkbox>
          )}
        </div>
      )}
    </fieldset>
  );
}
