import { useState } from 'react';
import type { Conflict } from '../../../../common/merge';
import { describePath, useLocalize, type Field, type Operation, type Row, type Source } from '../../fields';
import { Alert, Card, toast } from '../../ui';
import { FieldDiff } from '../diff/field-diff';
import { errorDetails } from '../errors';
import { SchemaForm } from '../form/schema-form';
import { differingFields } from '../form/use-edits';
import { isBookkeeping } from '../schema/read-catalog';
import { useWrite } from '../use-write';
import { useRowText } from './messages';

interface RowEditorProps {
  source: Source;
  update: Operation;
  row: Row;
  refetch: () => Promise<unknown>;
}

export function RowEditor({ source, update, row, refetch }: RowEditorProps) {
  const t = useRowText();
  const localize = useLocalize();
  const write = useWrite();
  const [changedBy, setChangedBy] = useState<string>();
  const fields = source.fields.filter((field) => !isBookkeeping(field));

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

  function conflict(base: Row, _changed: Field[], overwritten: Conflict[]) {
    const changes = differingFields(fields, base, row).map(({ name }) => ({
      field: name,
      before: base[name],
      after: row[name],
    }));
    if (changes.length === 0) return undefined;
    const notice = (
      <Alert tone="warning" title={t('conflict', { name: changedBy ?? t('someone') })}>
        <p>{t('conflictHint')}</p>
        {overwritten.length > 0 && (
          <p className="font-medium">
            {t('overwritten', {
              places: overwritten
                .map(({ editedPath }) => describePath(fields, editedPath.join('.'), localize))
                .join('; '),
            })}
          </p>
        )}
        <Card className="mt-2">
          <FieldDiff collection={source.name} changes={changes} />
        </Card>
      </Alert>
    );
    return { notice, saveLabel: t('saveOnTop') };
  }

  return <SchemaForm fields={fields} record={row} onSave={save} conflict={conflict} />;
}
