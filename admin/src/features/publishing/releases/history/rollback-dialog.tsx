import { useQuery } from '@apollo/client/react';
import { useState, type SubmitEvent } from 'react';
import { useNavigate } from 'react-router';
import { useAttempt, useErrorMessage, useWrite } from '../../../../console';
import { Alert, Button, Dialog, DialogActions, ErrorState, Field, Skeleton, Textarea, toast } from '../../../../ui';
import { ChangeCounts } from '../changes/change-counts';
import { RollbackEffectQuery, RollbackMutation } from './documents';
import { useHistoryText } from './messages';

export function RollbackDialog({ from, to, onClose }: { from: number; to: number; onClose: () => void }) {
  const t = useHistoryText();
  const navigate = useNavigate();
  const errorMessage = useErrorMessage();
  const write = useWrite();
  const effect = useQuery(RollbackEffectQuery, { variables: { from, to } });
  const [reason, setReason] = useState('');
  const [tried, setTried] = useState(false);
  const { pending: loading, error, attempt } = useAttempt();

  async function rollBack() {
    const { rollback } = await write(RollbackMutation, { version: to, reason: reason.trim() });
    toast.success(t('rolledBack', rollback));
    void navigate(`/releases/${rollback.version}`);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setTried(true);
    if (reason.trim()) attempt(rollBack);
  }

  const difference = effect.data?.compareReleases;
  const pending = effect.data?.pendingChanges.totalCount ?? 0;
  return (
    <Dialog title={t('rollbackTitle', { version: to })} description={t('rollbackHelp')} onClose={onClose}>
      {effect.error && <ErrorState error={effect.error} onRetry={effect.refetch} />}
      {!effect.error && !difference && <Skeleton rows={2} />}
      {difference && (
        <div className="space-y-2 rounded-lg border bg-subtle p-3">
          <p className="font-semibold">{t('rollbackCount', { count: difference.totalCount })}</p>
          <ChangeCounts counts={difference.counts} />
          {pending > 0 && <p className="text-muted">{t('draftKept', { count: pending })}</p>}
        </div>
      )}
      <form onSubmit={submit} className="space-y-4">
        <Field label={t('reason')} error={tried && !reason.trim() ? t('reasonRequired') : undefined}>
          {(control) => <Textarea {...control} value={reason} onChange={(event) => setReason(event.target.value)} />}
        </Field>
        {Boolean(error) && <Alert>{errorMessage(error)}</Alert>}
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="danger" loading={loading} disabled={!difference}>
            {t('confirmRollback')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
