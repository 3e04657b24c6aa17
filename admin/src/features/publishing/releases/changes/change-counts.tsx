import type { ChangeCountFragment } from '../../../../generated/graphql';
import { Badge } from '../../../../ui';
import { CollectionName } from './collection-name';
import { useChangesText } from './messages';

const kinds = [
  ['added', 'success'],
  ['changed', 'warning'],
  ['removed', 'danger'],
] as const;

export function CountBadges({ count }: { count: Omit<ChangeCountFragment, 'collection'> }) {
  const t = useChangesText();
  return (
    <span className="flex flex-wrap justify-end gap-1">
      {kinds
        .filter(([kind]) => count[kind] > 0)
        .map(([kind, tone]) => (
          <Badge key={kind} tone={tone}>
            {t(kind, { count: count[kind] })}
          </Badge>
        ))}
    </span>
  );
}

export function ChangeCounts({ counts }: { counts: ChangeCountFragment[] }) {
  return (
    <ul className="space-y-2">
      {counts.map((count) => (
        <li key={count.collection} className="flex items-start justify-between gap-3">
          <CollectionName collection={count.collection} />
          <CountBadges count={count} />
        </li>
      ))}
    </ul>
  );
}
