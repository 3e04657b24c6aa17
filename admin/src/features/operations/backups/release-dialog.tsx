import { useState, type SyntheticEvent } from 'react';
import { useSubmission, useWrite } from '../../../console';
import { Alert, Button, Dialog, DialogActions, Field, Input, toast, useLanguage } from '../../../ui';
import { RELEASE_HELD_JOBS } from './documents';
import { useText } from './messages';

interface ReleaseDialogProps {
  waiting: { en: string; zh: string; count: number }[];
  onClose: () => void;
}

export function ReleaseDialog({ waiting, onClose }: ReleaseDialogProps) {
  const t = useText();
  const language = useLanguage();
  const [reason, setReason] = useState('');
  const write = useWrite();
  const { submit, pending, message } = useSubmission([]);
  const send = (event: SyntheticEvent<HTMLElement>) =>
    submit(event, {}, async () => {
      await write(RELEASE_HELD_JOBS, { reason });
      toast.success(t('released'));
      onClose();
    });
  return (
    <Dialog title={t('release')} description={t(waiting.length > 0 ? 'releaseHelp' : 'nothingWaits')} onClose={onClose}>
      <form className="space-y-4" onSubmit={(event) => void send(event)}>
        {waiting.length > 0 && (
          <dl className="divide-y rounded-lg border">
            {waiting.map((work) => (
              <div key={work.en} className="flex justify-between px-3 py-2">
                <dt>{work[language]}</dt>
                <dd className="font-medium tabular-nums">{work.count}</dd>
              </div>
            ))}
          </dl>
        )}
        <Field label={t('reason')}>
          {(control) => (
            <Input
              {...control}
              required
              maxLength={1000}
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
          )}
        </Field>
        {message && <Alert>{message}</Alert>}
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" loading={pending}>
            {t('release')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
