import { useState } from 'react';
import type { Operation, Row, Source } from '../../fields';
import { toast } from '../../ui';
import { errorDetails } from '../errors';
import { useConflictNotice } from '../form/conflict-notice';
import { SchemaForm } from '../form/schema-form';
import { isBookkeeping } from '../schema/read-catalog';
import { useWrite } from '../write/use-write';
import { useRowText } from './messages';

interface RowEditorProps {
  source: Source;
  update: Operation;
  row: Row;
  refetch: () => Promise<unknown>;
}

export function RowEditor({ source, update, row, refetch }: RowEditorProps) {
  const t = useRowText();
  const write = useWrite();
  const [changedBy, setChangedBy] = useState<string>();
  const fields = source.fields.filter((field) => !isBookkeeping(field));
  const conflict = useConflictNotice(t('conflict', { name: changedBy ?? t('someone') }), fields, row);

  // The revision is that of the row on screen: if it is newer than the edits, the conflict notice has shown how.
  async function save(input: Row) {
    try {
      await write(update, { id: row.id, revision: row.revision, input });
    } catch (error) {
      const details = errorDetails(error);
      setChangedBy(details.changedBy);
      if (details.currentRevision !== undefined) await refetch();
      throw error;
    }
    await refetch();
    toast.success(t('saved'));
  }

  return <SchemaForm fields={fields} record={row} onSave={save} conflict={conflict} />;
}
