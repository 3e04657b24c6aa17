import { Link } from 'react-router';
import { useCan } from '../../../console';
import {
  asText,
  FieldValue,
  isBlank,
  recordPath,
  referenceTo,
  useCollection,
  useSourceOfType,
  type CellProps,
} from '../../../fields';
import { OverlaysCell } from '../../publishing/provenance';
import { Named } from './named';

export function HeldCurrency({ field, value, parent, compact }: CellProps) {
  const characterId = compact && asText(parent?.characterId);
  return (
    <span className="inline-flex items-center gap-1.5 align-bottom whitespace-nowrap">
      <FieldValue field={{ ...field, widget: undefined }} value={value} />
      {characterId && (
        <span className="text-xs text-muted">
          <Named type="Character" id={characterId} />
        </span>
      )}
    </span>
  );
}

/** The causes whose subject is a record, not a row of content. */
const RECORD_TYPES: Partial<Record<string, string>> = { MAIL: 'Mail', GIFT_CODE: 'GiftCode', REPAIR: 'Repair' };

export function LedgerSubject({ value, parent }: CellProps) {
  const collection = useCollection(asText(parent?.subjectCollection));
  const records = useSourceOfType(RECORD_TYPES[asText(parent?.cause)]);
  if (records)
    return (
      <Link to={recordPath(records, asText(parent?.subjectId))} className="link">
        {asText(value)}
      </Link>
    );
  if (!collection) return asText(value);
  const subject = { ...referenceTo(collection.typeName), widget: { name: 'servedSubject' } };
  return <FieldValue field={subject} value={parent?.subjectId} parent={parent} />;
}

export function LedgerActor({ value, parent, compact }: CellProps) {
  const reason = compact && asText(parent?.reason);
  return (
    <>
      {asText(value)}
      {reason && (
        <span title={reason} className="line-clamp-2 max-w-64 min-w-20 text-xs wrap-anywhere text-muted">
          {reason}
        </span>
      )}
    </>
  );
}

/** In a list, what lay on the release stands below it. */
export function ReleaseLink({ value, parent, compact }: CellProps) {
  const version = asText(value);
  return (
    <>
      {useCan()('content.read') ? (
        <Link to={`/releases/${version}`} className="link tabular-nums">
          v{version}
        </Link>
      ) : (
        `v${version}`
      )}
      {compact && !isBlank(parent?.overlays) && (
        <div className="flex justify-end">
          <OverlaysCell value={parent?.overlays} compact />
        </div>
      )}
    </>
  );
}
