import { useState } from 'react';
import { asRow, FieldValue, Unparsed, useKind, useLocalize, type Filter, type Row } from '../../fields';
import { Button, Field, IconButton, Popover } from '../../ui';
import { useListText } from './messages';

interface FilterBarProps {
  filters: Filter[];
  values: Row;
  onChange: (values: Row) => void;
}

const isUnfinished = (value: unknown): boolean =>
  value instanceof Unparsed || Object.values(asRow(value)).some(isUnfinished);

export function FilterBar({ filters, values, onChange }: FilterBarProps) {
  const t = useListText();
  const localize = useLocalize();
  const [draft, setDraft] = useState<Row>();
  function apply(next: Row) {
    onChange(next);
    setDraft(undefined);
  }
  return (
    <>
      <Popover
        open={Boolean(draft)}
        onOpenChange={(open) => setDraft(open ? values : undefined)}
        label={t('filter')}
        className="w-136"
        trigger={<Button icon="sliders-horizontal">{t('filter')}</Button>}
      >
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            apply(draft ?? {});
          }}
        >
          <div className="space-y-2 p-4">
            {filters.map((filter) => (
              <FilterInput
                key={filter.name}
                filter={filter}
                value={draft?.[filter.name]}
                onChange={(value) => setDraft({ ...draft, [filter.name]: value })}
              />
            ))}
          </div>
          <div className="sticky bottom-0 flex justify-end gap-2 border-t bg-raised px-4 py-2.5">
            <Button variant="ghost" onClick={() => apply({})}>
              {t('clear')}
            </Button>
            <Button type="submit" variant="primary" disabled={isUnfinished(draft)}>
              {t('apply')}
            </Button>
          </div>
        </form>
      </Popover>
      {filters
        .filter(({ name }) => name in values)
        .map((filter) => (
          <span key={filter.name} className="flex min-h-8 items-center gap-1.5 rounded-md bg-accent-soft pr-0.5 pl-2.5">
            <span className="text-muted">{localize(filter.label)}</span>
            <FieldValue field={filter} value={values[filter.name]} compact />
            <IconButton
              icon="x"
              label={t('removeFilter', { name: localize(filter.label) })}
              onClick={() => onChange({ ...values, [filter.name]: null })}
            />
          </span>
        ))}
    </>
  );
}

function FilterInput({
  filter,
  value,
  onChange,
}: {
  filter: Filter;
  value: unknown;
  onChange: (value: unknown) => void;
}) {
  const localize = useLocalize();
  const { Input, Filter: Control = Input } = useKind(filter);
  return (
    <Field label={localize(filter.label)} className="items-baseline gap-3 sm:grid sm:grid-cols-[7rem_minmax(0,1fr)]">
      {(control) => (
        <Control field={filter} value={value} onChange={onChange} control={control} path={filter.name} errors={{}} />
      )}
    </Field>
  );
}
