import type { Conflict } from '../../../../common/merge';
import { describePath, useLocalize, type Field, type Row } from '../../fields';
import { Alert, Card } from '../../ui';
import { useRowText } from '../collection/messages';
import { FieldDiff } from '../diff/field-diff';
import { differingFields } from './use-edits';

/** For a `SchemaForm`: shows what somebody else has saved since the edits began, and where saving replaces that. */
export function useConflictNotice(title: string, fields: Field[], record: Row) {
  const t = useRowText();
  const localize = useLocalize();
  return (base: Row, _changed: Field[], overwritten: Conflict[]) => {
    const changes = differingFields(fields, base, record).map(({ name }) => ({
      field: name,
      before: base[name],
      after: record[name],
    }));
    if (changes.length === 0) return undefined;
    const places = overwritten.map(({ editedPath }) => describePath(fields, editedPath.join('.'), localize)).join('; ');
    const notice = (
      <Alert tone="warning" title={title}>
        <p>{t('conflictHint')}</p>
        {places && <p className="font-medium">{t('overwritten', { places })}</p>}
        <Card className="mt-2">
          <FieldDiff fields={fields} changes={changes} />
        </Card>
      </Alert>
    );
    return { notice, saveLabel: t('saveOnTop') };
  };
}
