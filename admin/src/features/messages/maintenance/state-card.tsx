import clsx from 'clsx';
import { useState } from 'react';
import { MessagePreview, useActionDialog, useCan } from '../../../console';
import { useCatalog } from '../../../fields';
import { Button, Card, Icon } from '../../../ui';
import type { MaintenanceWindow } from './documents';
import { useText } from './messages';
import { WindowDialog } from './window-dialog';
import { WindowFacts } from './window-facts';

export function StateCard({ current }: { current?: MaintenanceWindow | null }) {
  const t = useText();
  const can = useCan();
  const end = useCatalog().describe('mutation', 'endMaintenance');
  const { start, dialog } = useActionDialog(undefined, []);
  const [open, setOpen] = useState<'start' | 'schedule' | 'edit'>();
  const close = () => setOpen(undefined);
  return (
    <Card>
      <div className="flex flex-wrap items-center gap-3">
        <span
          className={clsx(
            'grid size-10 place-items-center rounded-lg',
            current ? 'bg-warning-soft text-warning' : 'bg-success-soft text-success',
          )}
        >
          <Icon name={current ? 'wrench' : 'circle-check'} className="size-5" />
        </span>
        <div className="mr-auto">
          <h2 className="text-base font-semibold">{t(current ? 'closed' : 'open')}</h2>
          {!current && <p className="text-muted">{t('openHint')}</p>}
        </div>
        {can('maintenance.manage') && (
          <div className="flex flex-wrap gap-2">
            <Button icon="calendar" onClick={() => setOpen('schedule')}>
              {t('schedule')}
            </Button>
            {current && (
              <Button icon="pencil" onClick={() => setOpen('edit')}>
                {t('edit')}
              </Button>
            )}
            <Button
              variant={current ? 'primary' : 'danger'}
              onClick={() => (current && end ? start(end, [{ window: current }]) : setOpen('start'))}
            >
              {t(current ? 'end' : 'start')}
            </Button>
          </div>
        )}
      </div>
      {current && (
        <div className="mt-4 grid items-start gap-4 border-t pt-4 md:grid-cols-2">
          <WindowFacts window={current} />
          <MessagePreview title={current.title} body={current.body} />
        </div>
      )}
      {(open === 'start' || open === 'schedule') && (
        <WindowDialog purpose={open} isFuture={open === 'schedule'} onClose={close} />
      )}
      {open === 'edit' && current && <WindowDialog purpose="edit" window={current} onClose={close} />}
      {dialog}
    </Card>
  );
}
