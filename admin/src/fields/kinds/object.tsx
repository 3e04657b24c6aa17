import { Button } from '../../ui';
import { FieldGrid } from '../field-grid';
import { FieldValue, FieldValues } from '../field-value';
import { useFieldText, useLocalize } from '../messages';
import type { CellProps, Field, FieldKind, InputProps, Row } from '../model';
import { asRow, initialRow, isBlank } from '../values';

const NUMBERS_IN_CELL = 3;

/** Bare numbers would say nothing, so each gets its label. */
function NumberSummary({ fields, row }: { fields: Field[]; row: Row }) {
  const localize = useLocalize();
  return (
    <span className="inline-flex gap-2.5 whitespace-nowrap">
      {fields.slice(0, NUMBERS_IN_CELL).map((field) => (
        <span key={field.name}>
          <span className="text-muted">{localize(field.label)}</span>{' '}
          <FieldValue field={field} value={row[field.name]} compact />
        </span>
      ))}
      {fields.length > NUMBERS_IN_CELL && <span className="text-muted">+{fields.length - NUMBERS_IN_CELL}</span>}
    </span>
  );
}

function ObjectCell({ field: { fields = [] }, value, compact }: CellProps) {
  const row = asRow(value);
  const filled = fields.filter((field) => !isBlank(row[field.name]));
  if (compact && fields.length > 2 && fields.every(({ type }) => type === 'integer')) {
    return <NumberSummary fields={fields.filter(({ name }) => row[name])} row={row} />;
  }
  // A reference with an amount reads best on one line.
  const isPair = fields.length === 2 && fields[0]?.type === 'reference';
  if (!compact && !isPair) return <FieldValues fields={filled} row={row} />;
  return (
    <span className="inline-flex items-center gap-2 align-bottom whitespace-nowrap">
      {filled.slice(0, 2).map((field) => (
        <FieldValue key={field.name} field={field} value={row[field.name]} parent={row} compact />
      ))}
    </span>
  );
}

export function ObjectFields({ field, value, onChange, path, errors }: InputProps) {
  const row = asRow(value);
  return (
    <FieldGrid
      fields={field.fields ?? []}
      values={row}
      path={path}
      errors={errors}
      onChange={(patch) => onChange({ ...row, ...patch })}
    />
  );
}

function ObjectInput(props: InputProps) {
  const { field, value, onChange } = props;
  const t = useFieldText();
  const name = useLocalize()(field.label);
  if (value == null)
    return (
      <Button size="sm" icon="plus" onClick={() => onChange(initialRow(field.fields ?? []))}>
        {t('set', { name })}
      </Button>
    );
  return (
    <div className="space-y-3 rounded-lg border p-3">
      <ObjectFields {...props} />
      {!field.required && (
        <Button size="sm" variant="ghost" icon="trash-2" onClick={() => onChange(null)}>
          {t('remove', { name })}
        </Button>
      )}
    </div>
  );
}

export const object: FieldKind = { Cell: ObjectCell, Input: ObjectInput, layout: 'group' };
