import { useId, useState } from 'react';
import { FieldError, useLanguage } from '../../ui';
import { FieldValue } from '../field-value';
import { textIn } from '../localized-text';
import { useLocalize } from '../messages';
import type { CellProps, FieldKind, InputProps } from '../model';
import { useKind } from '../registry';
import { asRow, isBlank, joinPath } from '../values';

const LINES = 'grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3';

function LocalizedCell({ field, value, compact }: CellProps) {
  const language = useLanguage();
  const localize = useLocalize();
  const texts = asRow(value);
  const filled = (field.fields ?? []).filter(({ name }) => !isBlank(texts[name]));
  if (compact || filled.length === 0)
    return (
      <FieldValue
        field={{ ...field, type: 'text', widget: undefined }}
        value={textIn(language, field, value)}
        compact
      />
    );
  return (
    <div className={LINES}>
      {filled.map((each) => (
        <div key={each.name} className="contents">
          <span className="text-xs text-muted">{localize(each.label)}</span>
          <FieldValue field={each} value={texts[each.name]} />
        </div>
      ))}
    </div>
  );
}

function LanguageInput(props: Omit<InputProps, 'control'>) {
  const id = useId();
  const localize = useLocalize();
  const { Input } = useKind(props.field);
  const error = props.errors[props.path];
  return (
    <>
      <label htmlFor={id} className="text-muted">
        {localize(props.field.label)}
      </label>
      <div>
        <Input {...props} control={{ id, 'aria-invalid': error ? true : undefined }} />
        <FieldError message={error} />
      </div>
    </>
  );
}

function LocalizedInput({ field: { fields = [] }, value, onChange, path, errors }: InputProps) {
  const texts = asRow(value);
  // A text that is being emptied keeps its input.
  const [atFirst] = useState(texts);
  const shown = fields.filter(({ name, unchosen }) => !unchosen || !isBlank(texts[name]) || !isBlank(atFirst[name]));
  function change(name: string, text: unknown) {
    const next = { ...texts, [name]: text === '' ? null : text };
    onChange(fields.every((each) => isBlank(next[each.name])) ? null : next);
  }
  return (
    <div className={`${LINES} gap-y-2`}>
      {shown.map((each) => (
        <LanguageInput
          key={each.name}
          field={each}
          value={texts[each.name]}
          path={joinPath(path, each.name)}
          errors={errors}
          onChange={(text) => change(each.name, text)}
        />
      ))}
    </div>
  );
}

export const localizedText: FieldKind = { Cell: LocalizedCell, Input: LocalizedInput, layout: 'group' };
