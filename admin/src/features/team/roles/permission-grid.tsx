import clsx from 'clsx';
import { Loading, useCan } from '../../../console';
import { asList, useLocalize, type InputProps } from '../../../fields';
import { Checkbox } from '../../../ui';
import { useText } from './messages';
import { usePermissionGroups } from './use-permission-groups';

export function PermissionGrid({ value, onChange }: InputProps) {
  const t = useText();
  const can = useCan();
  const localize = useLocalize();
  const { groups, error, refetch } = usePermissionGroups();
  if (!groups) return <Loading error={error} onRetry={refetch} />;

  const chosen = asList(value);
  const choose = (ids: unknown[], on: boolean) =>
    onChange([...chosen.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
  return (
    <>
      <div className="divide-y rounded-md border">
        {groups.map((group) => {
          const offered = group.permissions.map(({ id }) => id).filter(can);
          const count = offered.filter((id) => chosen.includes(id)).length;
          return (
            <div key={group.en} role="group" aria-label={localize(group)} className="flex gap-3 p-3 @max-md:flex-col">
              <Checkbox
                className="w-28 shrink-0 self-start font-medium"
                disabled={offered.length === 0}
                checked={count > 0 && count === offered.length}
                indeterminate={count > 0 && count < offered.length}
                onChange={({ target }) => choose(offered, target.checked)}
              >
                {localize(group)}
              </Checkbox>
              <div className="grid flex-1 gap-x-4 gap-y-2 @max-md:pl-6 @md:grid-cols-2">
                {group.permissions.map(({ id, ...name }) => (
                  <Checkbox
                    key={id}
                    title={id}
                    className={clsx(!can(id) && 'text-muted')}
                    disabled={!can(id)}
                    checked={chosen.includes(id)}
                    onChange={({ target }) => choose([id], target.checked)}
                  >
                    {localize(name)}
                  </Checkbox>
                ))}
              </div>
            </div>
          );
        })}
      </div>
      {groups.some(({ permissions }) => permissions.some(({ id }) => !can(id))) && (
        <p className="mt-1.5 text-xs text-muted">{t('notHeld')}</p>
      )}
    </>
  );
}
