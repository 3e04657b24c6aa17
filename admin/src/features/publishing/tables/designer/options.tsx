import type { EnumTypeDefinitionNode, EnumValueDefinitionNode } from 'graphql';
import { asText } from '../../../../fields';
import { Button, IconButton, Input } from '../../../../ui';
import { FIELD_NAME, freeName, optionNameFor, RESERVED_NAMES } from '../sdl/names';
import { argumentsOf, nameOf, usersOf } from '../sdl/read';
import { appendMember, removeNode, replace, setArguments, type Splice } from '../sdl/splice';
import { useEditor } from './editor';
import { labelOf } from './labels';
import { useDesignerText } from './messages';
import { NameInput } from './name-input';

const UNNAMED = /^OPTION_\d+$/;

/** The values of a choice. */
export function Options({ type }: { type: EnumTypeDefinitionNode }) {
  const t = useDesignerText();
  const { apply, design, saved, sheet } = useEditor();
  const values = type.values ?? [];
  const savedNames = saved?.enums.find((each) => nameOf(each) === nameOf(type))?.values?.map(nameOf) ?? [];
  const isTaken = (name: string) => [...RESERVED_NAMES, ...values.map(nameOf)].includes(name);

  function redefault(value: EnumValueDefinitionNode, name: string | null): Splice[] {
    const fields = usersOf(design, nameOf(type)).filter(
      (field) => argumentsOf(field, 'default').value === nameOf(value),
    );
    return fields.flatMap((field) => setArguments(field, 'default', { value: name }));
  }
  const rename = (value: EnumValueDefinitionNode, name: string) => [
    replace(value.name, name),
    ...redefault(value, name),
  ];

  /** A new option's name follows its English label, until somebody types one. */
  function relabel(value: EnumValueDefinitionNode, language: 'en' | 'zh', text: string) {
    const name = optionNameFor(text);
    const isOwn =
      UNNAMED.test(nameOf(value)) || nameOf(value) === optionNameFor(asText(argumentsOf(value, 'label').en));
    const follows =
      language === 'en' && !sheet && isOwn && !savedNames.includes(nameOf(value)) && name && !isTaken(name);
    apply?.([...(follows ? rename(value, name) : []), ...setArguments(value, 'label', { [language]: text })]);
  }

  return (
    <fieldset className="min-w-0 space-y-2" disabled={!apply}>
      <legend className="mb-1.5 font-medium">{t('options')}</legend>
      {values.map((value, at) => (
        <div key={at} className="grid grid-cols-[1fr_1fr_1fr_auto] items-start gap-2">
          {(['en', 'zh'] as const).map((language) => (
            <Input
              key={language}
              aria-label={t(language === 'en' ? 'optionInEnglish' : 'optionInChinese', { number: at + 1 })}
              placeholder={language === 'en' ? labelOf(value).en : '中文'}
              value={asText(argumentsOf(value, 'label')[language])}
              onChange={({ target }) => relabel(value, language, target.value)}
            />
          ))}
          <NameInput
            aria-label={t('nameOf', { name: t('option', { number: at + 1 }) })}
            value={nameOf(value)}
            refusal={(name) =>
              FIELD_NAME.test(name) ? (isTaken(name) ? t('nameTaken') : undefined) : t('badFieldName')
            }
            onChange={(name) => apply?.(rename(value, name))}
          />
          <IconButton
            icon="x"
            className="mt-0.5"
            label={t('remove', { name: t('option', { number: at + 1 }) })}
            disabled={values.length === 1}
            onClick={() => apply?.([...removeNode(value), ...redefault(value, null)])}
          />
        </div>
      ))}
      {apply && (
        <Button
          size="sm"
          icon="plus"
          onClick={() => apply(appendMember(type, freeName(`OPTION_${values.length + 1}`, isTaken)))}
        >
          {t('addOption')}
        </Button>
      )}
    </fieldset>
  );
}
