import type { ReactNode } from 'react';
import { Alert, Button, Dialog, DialogActions } from '../../ui';
import { useErrorMessage } from '../errors';
import { useAttempt } from './use-attempt';

interface ConfirmDialogProps {
  title: string;
  description: string;
  confirmLabel: string;
  danger?: boolean;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  /** Replaces the plain message for the errors that it knows. */
  explain?: (error: unknown) => ReactNode;
}

export function ConfirmDialog({
  title,
  description,
  confirmLabel,
  danger,
  onConfirm,
  onClose,
  explain,
}: ConfirmDialogProps) {
  const messageOf = useErrorMessage();
  const { pending, error, attempt } = useAttempt();
  const confirm = () => attempt(() => onConfirm().then(onClose));
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      {Boolean(error) && (explain?.(error) ?? <Alert>{messageOf(error)}</Alert>)}
      <DialogActions onCancel={onClose}>
        <Button variant={danger ? 'danger' : 'primary'} loading={pending} onClick={confirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
