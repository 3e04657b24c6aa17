import { useState } from 'react';
import { useRuleMessage } from '../../../../console';
import { asText, Unparsed, useKind, useLocalize } from '../../../../fields';
import { Field, Input, Select } from '../../../../ui';
import { argumentsOf, type Annotated } from '../sdl/read';
import { setValue, type Setting } from '../sdl/settings';
import type { Splice } from '../sdl/splice';
import { useEditor } from './editor';
import { useDesignerText } from './messages';

interface SettingInputProps {
  node: Annotated;
  setting: Setting;
  placeholder?: string;
  /** In place of setting the argument alone. */
  edit?: (value: unknown) => Splice[];
}

export function SettingInput({ node, setting, placeholder, edit }: SettingInputProps) {
  const localize = useLocalize();
  const ruleMessage = useRuleMessage();
  const { apply } = useEditor();
  const kind = useKind(setting);
  const [unparsed, setUnparsed] = useState<Unparsed>();
  const value = unparsed ?? argumentsOf(node, setting.directive)[setting.argument];

  function onChange(next: unknown) {
    setUnparsed(next instanceof Unparsed ? next : undefined);
    if (!(next instanceof Unparsed)) apply?.(edit ? edit(next) : setValue(node, setting, next));
  }

  return (
    <Field
      label={localize(setting.label)}
      help={setting.help && localize(setting.help)}
      error={unparsed && ruleMessage(unparsed)}
    >
      {(control) =>
        setting.type === 'text' ? (
          <Input
            {...control}
            autoComplete="off"
            placeholder={placeholder}
            value={asText(value)}
            onChange={({ target }) => onChange(target.value)}
          />
        ) : (
          <kind.Input field={setting} path={setting.name} errors={{}} {...{ value, control, onChange }} />
        )
      }
    </Field>
  );
}

export function Audience({ isHidden, onChange }: { isHidden: boolean; onChange: (isHidden: boolean) => void }) {
  const t = useDesignerText();
  return (
    <Field label={t('audience')}>
      {(control) => (
        <Select
          {...control}
          value={isHidden ? 'staff' : 'everyone'}
          onChange={({ target }) => onChange(target.value === 'staff')}
        >
          <option value="everyone">{t('everyone')}</option>
          <option value="staff">{t('staff')}</option>
        </Select>
      )}
    </Field>
  );
}
