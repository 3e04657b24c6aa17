import { useState, type SubmitEvent } from 'react';
import { errorDetails, RowUserList, useAttempt, useErrorMessage, useWrite } from '../../../console';
import { graphql } from '../../../generated';
import { Alert, Button, Dialog, DialogActions, Field, formatSize, Input } from '../../../ui';
import { useText } from './messages';

const DeletePicture = graphql(`
  mutation DeletePicture($id: ID!, $reason: String!, $requestId: ID!) {
    deletePicture(id: $id, reason: $reason, requestId: $requestId) {
      id
    }
  }
`);

interface DeleteDialogProps {
  picture: { id: string; name: string; size: number };
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ picture: { id, name, size }, onDeleted, onClose }: DeleteDialogProps) {
  const t = useText();
  const messageOf = useErrorMessage();
  const write = useWrite();
  const { pending, error, attempt } = useAttempt();
  const [reason, setReason] = useState('');
  const [tried, setTried] = useState(false);
  const { users } = errorDetails(error);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setTried(true);
    const input = { id, reason: reason.trim() };
    if (input.reason) attempt(() => write(DeletePicture, input).then(onDeleted));
  }

  if (users) {
    return (
      <Dialog title={t('inUse')} description={t('inUseHelp')} onClose={onClose}>
        <div className="rounded-lg border">
          <RowUserList users={users} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t('deleteTitle', { name })}
      description={t('deleteHelp', { size: formatSize(size) })}
      onClose={onClose}
    >
      <form noValidate onSubmit={submit} className="space-y-4">
        {Boolean(error) && <Alert>{messageOf(error)}</Alert>}
        <Field label={t('reason')} error={tried && !reason.trim() ? t('reasonRequired') : undefined}>
          {(control) => <Input {...control} value={reason} onChange={(event) => setReason(event.target.value)} />}
        </Field>
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="danger" loading={pending}>
            {t('delete')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
