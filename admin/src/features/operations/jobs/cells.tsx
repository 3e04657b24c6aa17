import { Link } from 'react-router';
import { asText, type CellProps } from '../../../fields';
import { localeOf, Time, useLanguage } from '../../../ui';

export function JobTitle({ value, parent }: CellProps) {
  const [title, path, error] = [asText(value), asText(parent?.path), asText(parent?.error)];
  return (
    <div className="max-w-80 py-1">
      {path ? (
        <Link to={path} title={title} className="block truncate hover:underline">
          {title}
        </Link>
      ) : (
        <p className="truncate">{title}</p>
      )}
      {error && (
        <p title={error} className="line-clamp-2 text-xs font-normal whitespace-normal wrap-anywhere text-muted">
          {error}
        </p>
      )}
    </div>
  );
}

export const JobTime = ({ value }: CellProps) => <Time value={asText(value)} compact />;

export function JobProgress({ value, parent }: CellProps) {
  const locale = localeOf(useLanguage());
  const [done, total] = [value, parent?.total].map((count) => Number(count).toLocaleString(locale));
  return (
    <span className="whitespace-nowrap tabular-nums">
      {done} <span className="text-muted">/ {total}</span>
    </span>
  );
}
