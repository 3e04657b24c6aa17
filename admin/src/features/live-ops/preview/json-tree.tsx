import { useState } from 'react';
import { writeJson } from '../../../../../common/long-numbers';
import { useText } from './messages';

const ITEMS_AT_ONCE = 50;

function Leaf({ value }: { value: unknown }) {
  const colour = typeof value === 'string' ? 'text-success' : value === null ? 'text-muted' : 'text-accent';
  return <span className={colour}>{writeJson(value)}</span>;
}

interface JsonTreeProps {
  name: string;
  value: unknown;
  /** How many levels start open. */
  depth: number;
}

/** Draws only what is open, since a snapshot may hold tens of thousands of rows. */
export function JsonTree({ name, value, depth }: JsonTreeProps) {
  const t = useText();
  const [isOpen, setIsOpen] = useState(depth > 0);
  const [limit, setLimit] = useState(ITEMS_AT_ONCE);
  const entries = typeof value === 'object' && value !== null ? Object.entries(value as Record<string, unknown>) : [];
  if (entries.length === 0) {
    return (
      <p className="pl-3.5 wrap-anywhere">
        {name}: <Leaf value={value} />
      </p>
    );
  }
  const id = entries.find(([key]) => key === 'id')?.[1];
  return (
    <details open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary className="rounded-sm marker:text-muted hover:bg-hover">
        {name}{' '}
        <span className="text-muted">
          {Array.isArray(value) ? `[${entries.length}]` : typeof id === 'string' ? `{ ${id} }` : '{…}'}
        </span>
      </summary>
      {isOpen && (
        <div className="ml-1 border-l pl-3">
          {entries.slice(0, limit).map(([key, item]) => (
            <JsonTree key={key} name={key} value={item} depth={depth - 1} />
          ))}
          {entries.length > limit && (
            <button type="button" className="link pl-3.5 font-sans" onClick={() => setLimit(limit * 4)}>
              {t('more', { count: entries.length - limit })}
            </button>
          )}
        </div>
      )}
    </details>
  );
}
