import { useState } from 'react';
import type { Operation, Row, Source } from '../../fields';
import { toast } from '../../ui';
import { errorDetails } from '../errors';
import { useFormPart } from '../feature';
import { useConflictNotice } from '../form/conflict-notice';
import { SchemaForm } from '../form/schema-form';
import { isBookkeeping } from '../schema/read-catalog';
import { useWrite } from '../write/use-write';
import { useRowText } from './messages';
import { useOwnedRows } from './use-owned-rows';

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
  const part = useFormPart(source.typeName);
  const owned = useOwnedRows(part?.owns, row.id);
  const fields = [...source.fields.filter((field) => !isBookkeeping(field)), ...owned.fields];
  const record = { ...row, ...owned.values };
  const notice = useConflictNotice(t('conflict', { name: changedBy ?? t('someone') }), fields, record);
  // News of owned rows may be this form's own, from a save that failed halfway. It counts where it would be lost.
  const conflict: typeof notice = (base, changed, overwritten) => {
    const isLost = overwritten.some(({ editedPath }) => editedPath[0] === part?.owns?.collection);
    return notice(isLost ? base : { ...base, ...owned.values }, changed, overwritten);
  };

  // The revision is that of the row on screen: if it is newer than the edits, the conflict notice has shown how.
  async function save(edits: Row) {
    let written = 0;
    try {
      const input = await owned.save(edits, () => written++);
      if (Object.keys(input).length > 0) await write(update, { id: row.id, revision: row.revision, input });
    } catch (error) {
      if (written > 0) toast.warning(t('partlySaved'));
      const details = errorDetails(error);
      setChangedBy(details.changedBy);
      if (details.currentRevision !== undefined) await refetch();
      throw error;
    }
    await refetch();
    toast.success(t('saved'));
  }

  return <SchemaForm fields={fields} record={record} part={part} onSave={save} conflict={conflict} />;
}
