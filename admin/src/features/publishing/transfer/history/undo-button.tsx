import { useState } from 'react';
import { ConfirmDialog, useWrite } from '../../../../console';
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
  const write = useWrite();
  const [asking, setAsking] = useState(false);
  const undo = async () => onUndone({ record, undone: (await write(UndoImport, { id: record.id })).undoImport });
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
          onConfirm={undo}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
