import { asText, badgeCell, type CellProps } from '../../../../fields';

const KindBadge = badgeCell({});

export function MailAudienceCell({ field, value, parent }: CellProps) {
  const name = asText(parent?.segmentName);
  return (
    <span className="inline-flex items-center gap-2 whitespace-nowrap">
      <KindBadge field={field} value={value} />
      {name && (
        <span title={name} className="max-w-56 truncate">
          {name}
        </span>
      )}
    </span>
  );
}
