import { useState, type ReactNode } from 'react';
import { Alert, Button, Dialog, DialogActions } from '../../ui';
import { useErrorMessage } from '../errors';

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
  const [{ pending, error }, setState] = useState<{ pending?: boolean; error?: unknown }>({});
  function confirm() {
    setState({ pending: true });
    onConfirm().then(onClose, (cause: unknown) => setState({ error: cause }));
  }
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
