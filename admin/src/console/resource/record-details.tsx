import { FieldValues, type Row, type Source } from '../../fields';
import { Card } from '../../ui';
import { useConsoleText } from '../messages';

export function RecordDetails({ source, record }: { source: Source; record: Row }) {
  const t = useConsoleText();
  const fields = source.fields.filter(({ name }) => name !== 'revision' && name !== 'draftState');
  return (
    <Card title={t('details')}>
      <FieldValues fields={fields} row={record} />
    </Card>
  );
}
