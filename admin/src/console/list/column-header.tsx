import clsx from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useLocalize, type Field } from '../../fields';
import { Th } from '../../ui';
import type { RecordList } from './use-record-list';

export const isNumeric = (field: Field) => field.type === 'integer' || field.type === 'float';

/** A click sorts upwards, then downwards, then returns to the list's own order. */
export function ColumnHeader({
  field,
  sortable,
  list: { state, update },
}: {
  field: Field;
  sortable: boolean;
  list: RecordList;
}) {
  const label = useLocalize()(field.label);
  const sorted = state.sortBy === field.name;
  const Arrow = state.descending ? ArrowDown : ArrowUp;
  const cycle = () => update({ sortBy: sorted && state.descending ? undefined : field.name, descending: sorted });
  return (
    <Th
      aria-sort={sorted ? (state.descending ? 'descending' : 'ascending') : undefined}
      className={clsx(isNumeric(field) && 'text-right')}
    >
      {sortable ? (
        <button
          type="button"
          onClick={cycle}
          className={clsx('inline-flex h-7 items-center gap-1 hover:text-ink', sorted && 'text-ink')}
        >
          {label}
          {sorted && <Arrow aria-hidden size={12} />}
        </button>
      ) : (
        label
      )}
    </Th>
  );
}
