import { Fact, Facts } from '../ui';
import { useSourceOfType } from './catalog';
import type { CellProps, Field, Row } from './model';
import { useLocalize } from './messages';
import { useKind } from './registry';
import { isBlank } from './values';

export function FieldValue(props: CellProps) {
  const { Cell } = useKind(props.field);
  return isBlank(props.value) ? <span className="text-muted">—</span> : <Cell {...props} />;
}

export function FieldValues({ fields, row }: { fields: Field[]; row: Row }) {
  const localize = useLocalize();
  return (
    <Facts>
      {fields.map((field) => (
        <Fact key={field.name} label={localize(field.label)}>
          <FieldValue field={field} value={row[field.name]} parent={row} />
        </Fact>
      ))}
    </Facts>
  );
}

/** One field of a collection's or resource's record, as a list would draw it. */
export function TypeValue({ type, name, row }: { type: string; name: string; row: Row }) {
  const field = useSourceOfType(type)?.fields.find((candidate) => candidate.name === name);
  return field && <FieldValue field={field} value={row[name]} parent={row} compact />;
}
