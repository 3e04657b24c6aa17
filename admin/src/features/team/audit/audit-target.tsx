import { Link } from 'react-router';
import {
  asText,
  FieldValue,
  RecordName,
  recordPath,
  useRecordName,
  useSourceOfType,
  type CellProps,
} from '../../../fields';

/** An entry outlives its target, so one that is gone, or that the viewer may not see, stays an id. */
function Named({ type, id }: { type: string; id: string }) {
  const found = useSourceOfType(type);
  const source = found?.detail ? found : undefined;
  const row = useRecordName(source, id);
  if (!source || !row) return <span className="truncate text-muted">{id}</span>;
  return (
    <Link to={recordPath(source, id)} className="link flex min-w-0">
      <RecordName source={source} row={row} />
    </Link>
  );
}

/** In a table it also names the player whose record it is. */
export function AuditTarget({ field, value, parent, compact }: CellProps) {
  const [id, accountId] = [asText(value), asText(parent?.accountId)];
  if (parent?.targetType === 'Release' && /^\d+$/.test(id)) {
    return <FieldValue field={{ ...field, widget: { name: 'release' } }} value={Number(id)} compact={compact} />;
  }
  if (id === accountId) return <Named type="Account" id={id} />;
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      {compact && accountId && (
        <>
          <Named type="Account" id={accountId} />
          <span className="text-muted">›</span>
        </>
      )}
      <Named type={asText(parent?.targetType)} id={id} />
    </span>
  );
}
