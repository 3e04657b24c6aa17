import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocalize, type Action, type Row, type Source } from '../../fields';
import { Button, IconButton, Menu, MenuItem } from '../../ui';
import { useConsoleText } from '../messages';
import { appliesTo } from './action-input';
import { useActionDialog, type StartAction } from './use-action-dialog';

interface OfferedActions {
  source: Source;
  /** Without it, the list's own actions are offered; with an array, the bulk actions. */
  record?: Row | Row[];
  /** How many get a button. The others go into a menu. */
  shown?: number;
  /** The mutations that get a button, in place of the first few. */
  prominent?: string[];
  /** `MenuItem`s that come before the actions in the menu. */
  menuItems?: ReactNode;
  /** Small buttons and no primary one, for a card's heading. */
  quiet?: boolean;
}

export function ActionButtons({ fixed, ...offered }: OfferedActions & { fixed?: Row }) {
  const { start, dialog } = useActionDialog(offered.source, [offered.record ?? []].flat(), fixed);
  return (
    <>
      <ActionTriggers {...offered} onStart={start} />
      {dialog}
    </>
  );
}

export function ActionTriggers(props: OfferedActions & { onStart: StartAction }) {
  const { source, record, shown = 3, prominent, menuItems, quiet, onStart } = props;
  const t = useConsoleText();
  const localize = useLocalize();
  const recordsFor = (action: Action) => [record ?? []].flat().filter((row) => appliesTo(action, row));
  const actions = source.actions.filter((action) =>
    record ? action.target && (action.bulk || !Array.isArray(record)) && recordsFor(action).length > 0 : !action.target,
  );
  const buttons = actions.filter(({ operation }, at) => prominent?.includes(operation.name) ?? at < shown);
  const others = actions
    .filter((action) => !buttons.includes(action))
    .toSorted((a, b) => Number(a.danger ?? false) - Number(b.danger ?? false));
  const start = (action: Action) => onStart(action, recordsFor(action));
  return (
    <>
      {buttons.map((action, at) => (
        <Button
          key={action.operation.name}
          icon={action.icon}
          size={quiet ? 'sm' : undefined}
          variant={!quiet && !record && at === 0 && !action.danger ? 'primary' : 'secondary'}
          className={action.danger ? 'text-danger' : undefined}
          onClick={() => start(action)}
        >
          {localize(action.label)}
        </Button>
      ))}
      {(others.length > 0 || Boolean(menuItems)) && (
        <Menu
          trigger={
            <IconButton label={t('more')}>
              <Ellipsis aria-hidden size={16} />
            </IconButton>
          }
        >
          {menuItems}
          {others.map((action) => (
            <MenuItem
              key={action.operation.name}
              icon={action.icon}
              danger={action.danger}
              onSelect={() => start(action)}
            >
              {localize(action.label)}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
