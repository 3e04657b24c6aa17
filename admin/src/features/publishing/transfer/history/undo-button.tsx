import { useMutation } from '@apollo/client/react';
import { useState } from 'react';
import { ConfirmDialog, useRequestId } from '../../../../console';
import type { PastImportFragment } from '../../../../generated/graphql';
import { Button } from '../../../../ui';
import { UndoImport } from '../documents';
import { useTransferText } from '../messages';
import type { Outcome } from './import-outcome';

interface UndoButtonProps {
  record: PastImportFragment;
  size?: 'sm';
  onUndone: (outcome: Outcome) => void;
}

export function UndoButton({ record, size, onUndone }: UndoButtonProps) {
  const t = useTransferText();
  const requestId = useRequestId();
  const [asking, setAsking] = useState(false);
  const [undo] = useMutation(UndoImport, { onCompleted: ({ undoImport }) => onUndone({ record, undone: undoImport }) });
  return (
    <>
      <Button icon="undo-2" size={size} onClick={() => setAsking(true)}>
        {t('undo')}
      </Button>
      {asking && (
        <ConfirmDialog
          danger
          title={t('undoTitle', record)}
          description={t('undoHelp', record)}
          confirmLabel={t('undoConfirm')}
          onConfirm={() => undo({ variables: { id: record.id, requestId: requestId(record.id) } })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
