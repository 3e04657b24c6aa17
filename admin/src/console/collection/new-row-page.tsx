import { useNavigate } from 'react-router';
import {
  asRow,
  initialRow,
  recordPath,
  useLocalize,
  type Field,
  type Operation,
  type Row,
  type Source,
} from '../../fields';
import { Page, toast } from '../../ui';
import { useFormPart } from '../feature';
import { pastLeaveGuard } from '../form/leave-guard';
import { SchemaForm } from '../form/schema-form';
import { isBookkeeping } from '../schema/read-catalog';
import { useWrite } from '../write/use-write';
import { useNewRowLabel, useRowText } from './messages';

const idField: Field = {
  name: 'id',
  type: 'id',
  required: false,
  label: { en: 'ID', zh: 'ID' },
  help: {
    en: 'Game clients refer to the row by it, so it cannot change later. Leave it empty to have one generated.',
    zh: '游戏客户端通过它引用此行，创建后不可修改。留空则自动生成。',
  },
};

export function NewRowPage({ source, create }: { source: Source; create: Operation }) {
  const t = useRowText();
  const localize = useLocalize();
  const write = useWrite();
  const navigate = useNavigate();
  const part = useFormPart(source.typeName);
  const fields = [...source.fields.filter((field) => !isBookkeeping(field)), idField];

  async function save(input: Row) {
    const created = asRow(await write(create, { input }));
    toast.success(t('saved'));
    await navigate(recordPath(source, String(created.id)), pastLeaveGuard);
  }

  return (
    <Page narrow title={useNewRowLabel(source)} back={{ to: source.path, label: localize(source.label) }}>
      <SchemaForm fields={fields} record={initialRow(fields)} part={part} createLabel={t('create')} onSave={save} />
    </Page>
  );
}
