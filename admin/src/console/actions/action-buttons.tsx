import { Ellipsis } from 'lucide-react';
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

export function ActionTriggers({ source, record, shown = 3, onStart }: OfferedActions & { onStart: StartAction }) {
  const t = useConsoleText();
  const localize = useLocalize();
  const recordsFor = (action: Action) => [record ?? []].flat().filter((row) => appliesTo(action, row));
  const actions = source.actions.filter((action) =>
    record ? action.target && (action.bulk || !Array.isArray(record)) && recordsFor(action).length > 0 : !action.target,
  );
  const start = (action: Action) => onStart(action, recordsFor(action));
  return (
    <>
      {actions.slice(0, shown).map((action, at) => (
        <Button
          key={action.operation.name}
          icon={action.icon}
          variant={!record && at === 0 && !action.danger ? 'primary' : 'secondary'}
          className={action.danger ? 'text-danger' : undefined}
          onClick={() => start(action)}
        >
          {localize(action.label)}
        </Button>
      ))}
      {actions.length > shown && (
        <Menu
          trigger={
            <IconButton label={t('more')}>
              <Ellipsis aria-hidden size={16} />
            </IconButton>
          }
        >
          {actions.slice(shown).map((action) => (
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
