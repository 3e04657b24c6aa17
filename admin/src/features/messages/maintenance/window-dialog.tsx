import { useState } from 'react';
import { useMessageForm } from '../../../console';
import { asText } from '../../../fields';
import { Alert, Button, Dialog, DialogActions, toast } from '../../../ui';
import type { MaintenanceWindow } from './documents';
import { useText } from './messages';

const PURPOSES = {
  start: { title: 'start', hint: 'startHint', button: 'start', done: 'started' },
  schedule: { title: 'scheduleTitle', hint: 'scheduleHint', button: 'schedule', done: 'wasScheduled' },
  edit: { title: 'editTitle', hint: 'editHint', button: 'save', done: 'saved' },
} as const;

const HOUR = 3_600_000;
const fullHourTomorrow = () => new Date((Math.ceil(Date.now() / HOUR) + 24) * HOUR).toISOString();

interface WindowDialogProps {
  purpose: keyof typeof PURPOSES;
  /** The one to edit. */
  window?: MaintenanceWindow;
  /** Whether its start can be chosen. */
  isFuture?: boolean;
  onClose: () => void;
}

export function WindowDialog({ purpose, window, isFuture, onClose }: WindowDialogProps) {
  const t = useText();
  const words = PURPOSES[purpose];
  const [blank] = useState(() => ({ title: t('defaultTitle'), body: t('defaultBody'), startsAt: fullHourTomorrow() }));
  const mutation = window ? 'updateMaintenance' : 'startMaintenance';
  // An empty start means now, which nobody who is scheduling intends.
  const form = useMessageForm(
    mutation,
    window ?? blank,
    isFuture ? { required: ['startsAt'] } : { omitted: ['startsAt'] },
  );
  function finish() {
    const hasBegun = purpose === 'schedule' && Date.parse(asText(form.values.startsAt)) <= Date.now();
    toast.success(t(hasBegun ? 'started' : words.done));
    onClose();
  }
  return (
    <Dialog wide title={t(words.title)} description={t(words.hint)} onClose={onClose}>
      <form noValidate onSubmit={(event) => form.save(event, { id: window?.id }, finish)} className="space-y-4">
        {form.message && <Alert>{form.message}</Alert>}
        {form.inputs}
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant={purpose === 'start' ? 'danger' : 'primary'} loading={form.pending}>
            {t(words.button)}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
