import { asList, useLocalize, type CellProps } from '../../../fields';
import { Badge } from '../../../ui';
import { useText } from './messages';
import { usePermissionGroups } from './use-permission-groups';

/** In a table, how much of each group is held; on a record's page, each permission by name. */
export function PermissionList({ value, compact }: CellProps) {
  const t = useText();
  const localize = useLocalize();
  const { groups, error } = usePermissionGroups();
  const ids = asList(value);
  if (!groups) return error ? ids.join(', ') : null;

  const shares = groups.map((group) => ({ group, held: group.permissions.filter(({ id }) => ids.includes(id)) }));
  const shown = shares.filter(({ held }) => held.length > 0);
  if (!compact) {
    return (
      <div className="space-y-1.5">
        {shown.map(({ group, held }) => (
          <div key={group.en} className="flex gap-3">
            <span className="w-20 shrink-0 font-medium">{localize(group)}</span>
            <span className="flex flex-wrap gap-1">
              {held.map(({ id, ...name }) => (
                <span key={id} title={id} className="rounded border px-1.5">
                  {localize(name)}
                </span>
              ))}
            </span>
          </div>
        ))}
      </div>
    );
  }
  if (shares.every(({ group, held }) => held.length === group.permissions.length)) {
    return <Badge tone="accent">{t('everything')}</Badge>;
  }
  return (
    <span className="flex flex-wrap gap-1">
      {shown.map(({ group, held }) => (
        <span key={group.en} title={held.map(localize).join('\n')}>
          <Badge>{t('share', { group: localize(group), held: held.length, total: group.permissions.length })}</Badge>
        </span>
      ))}
    </span>
  );
}
