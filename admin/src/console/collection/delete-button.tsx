import { useState } from 'react';
import { titleOf, type Row, type Source } from '../../fields';
import { Alert, Button, toast } from '../../ui';
import { errorDetails } from '../errors';
import { ConfirmDialog } from '../form/confirm-dialog';
import { useWrite } from '../write/use-write';
import { useRowText } from './messages';
import { RowUserList } from './row-users';

export function DeleteButton({ source, rows, onDeleted }: { source: Source; rows: Row[]; onDeleted?: () => void }) {
  const t = useRowText();
  const write = useWrite();
  const [open, setOpen] = useState(false);
  const count = rows.length;
  const only = count === 1 ? rows[0] : undefined;
  const operation = only ? source.writes.delete : source.writes.deleteMany;
  if (!operation) return null;

  const remove = async () => {
    const targets = rows.map(({ id, revision }) => ({ id, revision }));
    await write(operation, only ? { ...targets[0] } : { rows: targets });
    toast.success(t('deleted', { count }));
    onDeleted?.();
  };

  function explain(error: unknown) {
    const { users } = errorDetails(error);
    return (
      users && (
        <div>
          <Alert>{t('inUse')}</Alert>
          <RowUserList users={users} />
        </div>
      )
    );
  }

  return (
    <>
      <Button icon="trash-2" className="text-danger" onClick={() => setOpen(true)}>
        {t('delete')}
      </Button>
      {open && (
        <ConfirmDialog
          danger
          title={only ? t('deleteOne', { title: titleOf(source, only) }) : t('deleteMany', { count })}
          description={t('deleteHint', { count })}
          confirmLabel={t('delete')}
          onConfirm={remove}
          onClose={() => setOpen(false)}
          explain={explain}
        />
      )}
    </>
  );
}
