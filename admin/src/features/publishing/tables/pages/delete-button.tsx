import { useState } from 'react';
import { useNavigate } from 'react-router';
import { ConfirmDialog, errorDetails, pastLeaveGuard, useWrite } from '../../../../console';
import { Alert, Button, toast } from '../../../../ui';
import { DeleteDeclaration } from '../documents';
import { TABLES_PATH } from '../paths';
import { useTablesText } from './messages';

/** It asks again, with the number, if the table turns out to have rows. */
export function DeleteButton({ name, revision, title }: { name: string; revision: number; title: string }) {
  const t = useTablesText();
  const write = useWrite();
  const navigate = useNavigate();
  // The revision is the one that was on screen when the dialog opened.
  const [asked, setAsked] = useState<{ revision: number; count?: number }>();

  async function remove({ revision: shown, count }: NonNullable<typeof asked>) {
    try {
      await write(DeleteDeclaration, { name, revision: shown, withRows: count !== undefined });
    } catch (error) {
      const { rowCount } = errorDetails(error);
      if (typeof rowCount === 'number') setAsked({ revision: shown, count: rowCount });
      throw error;
    }
    toast.success(t('deleted'));
    await navigate(TABLES_PATH, pastLeaveGuard);
  }

  return (
    <>
      <Button icon="trash-2" className="text-danger" onClick={() => setAsked({ revision })}>
        {t('delete')}
      </Button>
      {asked && (
        <ConfirmDialog
          danger
          title={t('deleteTitle', { name: title })}
          description={t('deleteHint')}
          confirmLabel={t(asked.count === undefined ? 'delete' : 'deleteRows', asked)}
          explain={(error) =>
            'rowCount' in errorDetails(error) ? <Alert tone="warning">{t('hasRows', asked)}</Alert> : undefined
          }
          onConfirm={() => remove(asked)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
