import { FieldValues, isBlank, type Row, type Source } from '../../fields';
import { Card } from '../../ui';
import { useConsoleText } from '../messages';

export function RecordDetails({ source, record }: { source: Source; record: Row }) {
  const t = useConsoleText();
  const fields =
    source.facts?.flatMap((fact) => source.fields.filter(({ name }) => name === fact && !isBlank(record[name]))) ??
    source.fields.filter(({ name }) => name !== 'revision' && name !== 'draftState');
  return (
    <Card title={t('details')}>
      <FieldValues fields={fields} row={record} />
    </Card>
  );
}
