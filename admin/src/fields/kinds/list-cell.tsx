import { FieldValue } from '../field-value';
import { useFieldText } from '../messages';
import type { CellProps } from '../model';
import { asList } from '../values';

const SHOWN_IN_TABLE = 3;

export function ListCell({ field: { item }, value, compact }: CellProps) {
  const t = useFieldText();
  const items = asList(value);
  if (!item) return null;
  if (item.fields && item.fields.length > 2) {
    if (compact) return <span className="whitespace-nowrap">{t('items', { count: items.length })}</span>;
    return (
      <ol className="w-full divide-y rounded-md border">
        {items.map((element, at) => (
          <li key={at} className="p-2.5">
            <FieldValue field={item} value={element} />
          </li>
        ))}
      </ol>
    );
  }
  const shown = compact ? items.slice(0, SHOWN_IN_TABLE) : items;
  return (
    <span className={compact ? 'flex items-center gap-1' : 'flex flex-wrap gap-1'}>
      {shown.map((element, at) => (
        <span key={at} className="rounded border px-1.5">
          <FieldValue field={item} value={element} compact={compact} />
        </span>
      ))}
      {shown.length < items.length && <span className="text-xs text-muted">+{items.length - shown.length}</span>}
    </span>
  );
}
