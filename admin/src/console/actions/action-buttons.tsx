import { Ellipsis } from 'lucide-react';
import { useState } from 'react';
import { useLocalize, type Action, type Row, type Source } from '../../fields';
import { Button, IconButton, Menu, MenuItem } from '../../ui';
import { useConsoleText } from '../messages';
import { ActionDialog } from './action-dialog';
import { appliesTo } from './action-input';

interface ActionButtonsProps {
  source: Source;
  /** Without it, the list's own actions are offered; with an array, the bulk actions. */
  record?: Row | Row[];
  fixed?: Row;
  /** How many get a button. The others go into a menu. */
  shown?: number;
}

export function ActionButtons({ source, record, fixed, shown = 3 }: ActionButtonsProps) {
  const t = useConsoleText();
  const localize = useLocalize();
  // The records are held as they were, since the action's own effect may stop it from applying.
  const [open, setOpen] = useState<{ action: Action; records: Row[] }>();
  const recordsFor = (action: Action) => [record ?? []].flat().filter((row) => appliesTo(action, row));
  const actions = source.actions.filter((action) =>
    record ? action.target && (action.bulk || !Array.isArray(record)) && recordsFor(action).length > 0 : !action.target,
  );
  const start = (action: Action) => setOpen({ action, records: recordsFor(action) });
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
      {open && <ActionDialog {...open} source={source} fixed={fixed} onClose={() => setOpen(undefined)} />}
    </>
  );
}
