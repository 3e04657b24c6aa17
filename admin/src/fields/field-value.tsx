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
    <div className="@container w-full">
      <dl className="grid gap-x-6 @sm:grid-cols-[fit-content(14rem)_minmax(0,1fr)] @sm:gap-y-2.5">
        {fields.map((field) => (
          <div key={field.name} className="contents">
            <dt className="text-muted">{localize(field.label)}</dt>
            <dd className="min-w-0 @max-sm:mb-2">
              <FieldValue field={field} value={row[field.name]} parent={row} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
