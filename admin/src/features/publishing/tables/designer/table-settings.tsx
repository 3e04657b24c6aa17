import { textOf, useFeatures } from '../../../../console';
import { asText, useCatalog, type Row, type Text } from '../../../../fields';
import { Checkbox, Field, iconSet } from '../../../../ui';
import { editTable } from '../sdl/edit-table';
import { isPlain, isTranslated, kindOf } from '../sdl/kinds';
import { freeName, pluralFor, PLURAL_NAME, TYPE_NAME, typeNameFor } from '../sdl/names';
import { argumentsOf, fieldsOf, nameOf, pluralOf, savedType, shapeOf, type TypeNodeWithFields } from '../sdl/read';
import { HELP, TABLE, type Setting } from '../sdl/settings';
import { useEditor } from './editor';
import { labelOf, typeLabelOf } from './labels';
import { SETTINGS_GRID } from './field-settings';
import { useDesignerText } from './messages';
import { NameInput } from './name-input';
import { Audience, SettingInput } from './setting-input';

export const UNNAMED_TYPE = 'NewTable';

export function TableSettings({ type }: { type: TypeNodeWithFields }) {
  const t = useDesignerText();
  const editor = useEditor();
  const { collections } = useCatalog();
  const groupLabels = new Map(useFeatures().flatMap(({ menuGroups = {} }) => Object.entries(menuGroups)));
  const { apply, design, companions = [] } = editor;
  const scope = { ...editor, type };
  const saved = savedType(type, editor.saved);
  const table = argumentsOf(type, 'collection');
  const name = nameOf(type);

  const declared = [design, ...companions].flatMap(({ types }) => types).filter((other) => nameOf(other) !== name);
  const others = collections.filter(({ typeName }) => !saved || typeName !== nameOf(saved));
  const isTypeTaken = (wanted: string) =>
    [...declared.map(nameOf), ...others.map(({ typeName }) => typeName)].includes(wanted);
  const isPluralTaken = (wanted: string) =>
    [...declared.map(pluralOf), ...others.map((other) => other.name)].includes(wanted);

  /** Until a table is saved, its plural follows its type's name, and that its English name. */
  const rename = (next: string, options: Row = {}) =>
    editTable(scope, next, {
      ...options,
      ...(!saved && pluralOf(type) === pluralFor(name) && { plural: pluralFor(next) }),
    });
  function relabel(en: unknown) {
    const stem = (text: string) => text.replace(/\d+$/, '');
    const follows = !saved && [UNNAMED_TYPE, stem(typeNameFor(asText(table.en)))].includes(stem(name));
    return rename(follows ? freeName(typeNameFor(asText(en)) || UNNAMED_TYPE, isTypeTaken) : name, { en });
  }

  function choice(setting: Setting, values: [string, Text][]) {
    const current = asText(table[setting.argument]);
    const all = new Map([...(current ? [[current, textOf(current)] as const] : []), ...values]);
    const options = [...all].map(([value, label]) => ({ value, label }));
    return <SettingInput node={type} setting={{ ...setting, options }} />;
  }
  const fieldsThat = (fits: typeof isPlain) =>
    fieldsOf(type)
      .filter((field) => !shapeOf(field).list && fits(kindOf(design, field).kind))
      .map((field): [string, Text] => [nameOf(field), labelOf(field)]);

  return (
    <fieldset disabled={!apply} className="@container min-w-0 space-y-3 p-4">
      <div className={SETTINGS_GRID}>
        <SettingInput node={type} setting={TABLE.en} placeholder={typeLabelOf(type).en} edit={relabel} />
        <SettingInput node={type} setting={TABLE.zh} placeholder={typeLabelOf(type).zh} />
        <Field label={t('typeName')}>
          {(control) => (
            <NameInput
              {...control}
              value={name}
              refusal={(next) =>
                TYPE_NAME.test(next) ? (isTypeTaken(next) ? t('nameTaken') : undefined) : t('badTypeName')
              }
              onChange={(next) => apply?.(rename(next))}
            />
          )}
        </Field>
        <Field
          label={t('plural')}
          help={saved && pluralOf(saved) !== pluralOf(type) && t('renamedFrom', { name: pluralOf(saved) })}
        >
          {(control) => (
            <NameInput
              {...control}
              value={pluralOf(type)}
              refusal={(next) =>
                PLURAL_NAME.test(next) ? (isPluralTaken(next) ? t('nameTaken') : undefined) : t('badPlural')
              }
              onChange={(plural) => apply?.(editTable(scope, name, { plural }))}
            />
          )}
        </Field>
      </div>
      <details>
        <summary className="w-fit text-xs text-muted hover:text-ink">{t('moreSettings')}</summary>
        <div className={`my-3 ${SETTINGS_GRID}`}>
          {choice(
            TABLE.title,
            fieldsThat((kind) => isPlain(kind) || isTranslated(kind)),
          )}
          {choice(TABLE.orderBy, fieldsThat(isPlain))}
          {choice(
            TABLE.group,
            collections.map(({ group = '' }) => [group, groupLabels.get(group) ?? textOf(group)]),
          )}
          {choice(
            TABLE.icon,
            Object.keys(iconSet).map((icon) => [icon, { en: icon, zh: icon }]),
          )}
          {HELP.map((setting) => (
            <SettingInput key={setting.name} node={type} setting={setting} />
          ))}
          <Audience
            isHidden={table.serverOnly === true}
            onChange={(isHidden) => apply?.(editTable(scope, name, { serverOnly: isHidden || null }))}
          />
        </div>
        <Checkbox
          checked={table.singleton === true}
          onChange={({ target }) => apply?.(editTable(scope, name, { singleton: target.checked || null }))}
        >
          {t('singleton')}
        </Checkbox>
      </details>
    </fieldset>
  );
}
