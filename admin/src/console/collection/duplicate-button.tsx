import { useState, useTransition } from 'react';
import { useNavigate } from 'react-router';
import { asRow, recordPath, type Source } from '../../fields';
import { Button, toast } from '../../ui';
import { useErrorMessage } from '../errors';
import { ConfirmDialog } from '../form/confirm-dialog';
import { hasUnsavedEdits, pastLeaveGuard } from '../form/leave-guard';
import { useWrite } from '../write/use-write';
import { useRowText } from './messages';

export function DuplicateButton({ source, id }: { source: Source; id: string }) {
  const t = useRowText();
  const write = useWrite();
  const navigate = useNavigate();
  const messageOf = useErrorMessage();
  const [pending, start] = useTransition();
  const [isAsking, setAsking] = useState(false);
  const operation = source.writes.duplicate;
  if (!operation) return null;

  const duplicate = async () => {
    const copy = asRow(await write(operation, { id }));
    toast.success(t('duplicated'));
    void navigate(recordPath(source, String(copy.id)), isAsking ? pastLeaveGuard : undefined);
  };

  function onClick() {
    if (hasUnsavedEdits()) setAsking(true);
    else start(() => duplicate().catch((error: unknown) => void toast.error(messageOf(error))));
  }

  return (
    <>
      <Button icon="copy" loading={pending} onClick={onClick}>
        {t('duplicate')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t('duplicateTitle')}
          description={t('duplicateHint')}
          confirmLabel={t('duplicateAnyway')}
          onConfirm={duplicate}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
