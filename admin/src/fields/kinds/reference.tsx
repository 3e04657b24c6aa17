import { ChevronsUpDown } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { Popover } from '../../ui';
import { recordPath, useSourceOfType } from '../catalog';
import { useFieldText, useLocalize } from '../messages';
import type { CellProps, Field, FieldKind, InputProps } from '../model';
import { ReferencedName } from '../reference/record-name';
import { RecordPicker } from '../reference/record-picker';
import { asText } from '../values';
import { code } from './text';

function ReferenceCell(props: CellProps) {
  const source = useSourceOfType(props.field.reference);
  const id = asText(props.value);
  if (!source) return <code.Cell {...props} />;
  const name = <ReferencedName source={source} id={id} />;
  return source.detail ? (
    <Link to={recordPath(source, id)} className="link">
      {name}
    </Link>
  ) : (
    name
  );
}

function ReferenceInput(props: InputProps) {
  const { field, value, onChange, control } = props;
  const t = useFieldText();
  const localize = useLocalize();
  const source = useSourceOfType(field.reference);
  const [open, setOpen] = useState(false);
  // Someone who may not list the records can still paste an id.
  if (!source?.list) return <code.Input {...props} />;
  const trigger = (
    <button
      type="button"
      role="combobox"
      {...control}
      className="control flex items-center justify-between gap-2 text-left"
    >
      {value ? (
        <ReferencedName source={source} id={asText(value)} />
      ) : (
        <span className="text-muted">{props.placeholder ?? t('choose')}</span>
      )}
      <ChevronsUpDown aria-hidden size={14} className="shrink-0 text-muted" />
    </button>
  );
  return (
    <Popover
      modal
      open={open}
      onOpenChange={setOpen}
      trigger={trigger}
      label={localize(source.singular)}
      className="w-(--radix-popover-trigger-width) min-w-72"
    >
      <RecordPicker
        source={source}
        list={source.list}
        filter={field.among}
        clearable={!field.required && Boolean(value)}
        onPick={(id) => {
          onChange(id);
          setOpen(false);
        }}
      />
    </Popover>
  );
}

/** A field for a hand-made page to show or pick a record with. */
export const referenceTo = (type: string): Field => ({
  name: type,
  type: 'reference',
  label: { en: type, zh: type },
  required: false,
  reference: type,
});

export const reference: FieldKind = { Cell: ReferenceCell, Input: ReferenceInput };
