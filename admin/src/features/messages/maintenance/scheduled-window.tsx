import { useState } from 'react';
import { ConfirmDialog, useCan, useWrite } from '../../../console';
import { Badge, Button, Card } from '../../../ui';
import { CANCEL_MAINTENANCE, type MaintenanceWindow } from './documents';
import { useText } from './messages';
import { WindowDialog } from './window-dialog';
import { WindowFacts } from './window-facts';

export function ScheduledWindow({ window }: { window: MaintenanceWindow }) {
  const t = useText();
  const can = useCan();
  const write = useWrite();
  const [open, setOpen] = useState<'edit' | 'callOff'>();
  const close = () => setOpen(undefined);
  const shown = { title: window.title, startsAt: window.startsAt, endsAt: window.endsAt };
  const title = (
    <span className="flex items-center gap-2 wrap-anywhere">
      <Badge tone="accent">{t('scheduled')}</Badge> {window.title}
    </span>
  );
  const actions = can('maintenance.manage') && (
    <div className="flex gap-2">
      <Button size="sm" icon="pencil" onClick={() => setOpen('edit')}>
        {t('edit')}
      </Button>
      <Button size="sm" icon="x" onClick={() => setOpen('callOff')}>
        {t('callOff')}
      </Button>
    </div>
  );
  return (
    <Card title={title} actions={actions}>
      <WindowFacts window={window} />
      {open === 'edit' && <WindowDialog purpose="edit" window={window} isFuture onClose={close} />}
      {open === 'callOff' && (
        <ConfirmDialog
          danger
          title={`${t('callOff')} · ${window.title}`}
          description={t('callOffHint')}
          confirmLabel={t('callOff')}
          onConfirm={() => write(CANCEL_MAINTENANCE, { id: window.id, shown })}
          onClose={close}
        />
      )}
    </Card>
  );
}
