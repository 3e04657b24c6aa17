import clsx from 'clsx';
import { FieldError, Field as Labelled } from '../ui';
import { useFieldText, useLocalize } from './messages';
import type { Field, FieldErrors, InputProps, Row } from './model';
import { useKind } from './registry';
import { asList, editable, isPair, joinPath } from './values';

const FULL_WHEN_ALONE = 'first:has-[+.col-span-full]:col-span-full';

export interface FieldGridProps {
  fields: Field[];
  values: Row;
  /** Receives only the fields that changed. */
  onChange: (patch: Row) => void;
  errors: FieldErrors;
  path?: string;
}

/** A nested object of short values, such as attributes or a drop, takes fewer lines. */
function columnsFor(fields: Field[], path: string, values: Row) {
  const isNumber = ({ type }: Field) => type === 'integer' || type === 'float';
  const isShort = (field: Field) => isNumber(field) || field.type === 'reference' || field.type === 'enum';
  // As in a reward, whose currencies and items then stand side by side. More lines need the room for their arrows.
  const listsPairs = ({ name, item }: Field) => item && isPair(item) && asList(values[name]).length < 2;
  if (path && fields.length === 2 && fields.every(listsPairs)) return 'grid-cols-1 @2xl:grid-cols-2 *:col-span-1!';
  if (!path || fields.length < 3 || !fields.every(isShort)) return 'grid-cols-1 @md:grid-cols-2';
  return clsx(
    fields.every(isNumber) ? 'grid-cols-2' : 'grid-cols-1 @md:grid-cols-2',
    fields.length % 3 === 0 ? '@2xl:grid-cols-3' : '@2xl:grid-cols-4',
  );
}

export function FieldGrid({ fields, values, onChange, errors, path = '' }: FieldGridProps) {
  function change(name: string, value: unknown, order?: number[]) {
    const patch = { [name]: value };
    // An index into a list follows its item when the list is reordered.
    for (const sibling of fields) {
      const index = values[sibling.name];
      if (order && sibling.widget?.of === name && typeof index === 'number')
        patch[sibling.name] = order.includes(index) ? order.indexOf(index) : null;
    }
    onChange(patch);
  }
  return (
    <div className="@container">
      <div className={clsx('grid gap-x-5 gap-y-4', columnsFor(editable(fields), path, values))}>
        {editable(fields).map((field) => (
          <FormField
            key={field.name}
            field={field}
            value={values[field.name]}
            parent={values}
            path={joinPath(path, field.name)}
            errors={errors}
            onChange={(value, order) => change(field.name, value, order)}
          />
        ))}
      </div>
    </div>
  );
}

function FormField(props: Omit<InputProps, 'control'>) {
  const { field, errors, path } = props;
  const t = useFieldText();
  const localize = useLocalize();
  const { Input, layout } = useKind(field);
  const help = field.help && localize(field.help);
  const note = [!field.required && field.type !== 'boolean' && t('optional'), field.serverOnly && t('serverOnly')]
    .filter(Boolean)
    .join(' · ');
  if (layout !== 'group') {
    return (
      <Labelled
        label={localize(field.label)}
        note={note}
        help={help}
        error={errors[path]}
        className={clsx(layout && 'col-span-full', field.type === 'text' && FULL_WHEN_ALONE)}
      >
        {(control) => <Input {...props} control={control} />}
      </Labelled>
    );
  }
  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="mb-1.5 font-medium">
        {localize(field.label)} {note && <span className="ml-1 text-xs font-normal text-muted">{note}</span>}
      </legend>
      {help && <p className="-mt-1 mb-2 text-xs text-muted">{help}</p>}
      <Input {...props} control={{}} />
      <FieldError message={errors[path]} />
    </fieldset>
  );
}
