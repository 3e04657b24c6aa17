import { useCatalog, useLocalize, type Action, type Field, type Row, type Source } from '../../fields';
import { toast } from '../../ui';
import { askedFields } from '../actions/action-input';
import { useActionLook } from '../actions/use-action-look';
import { wordsFor } from '../actions/declaration';
import { SchemaForm } from '../form/schema-form';
import { useConsoleText } from '../messages';
import { useWrite } from '../use-write';
import type { PartProps } from './detail';

/** Every field of a partial update is optional; the record's own type says which must keep a value. */
export function inputFieldsOf(update: Action, { fields }: Source): Field[] {
  return (update.arguments.find(({ name }) => name === 'input')?.fields ?? []).map((field) => ({
    ...field,
    required: fields.some(({ name, required }) => name === field.name && required),
  }));
}

/** Edits a single-row resource. The mutation's other arguments, such as a reason, are asked for after a change. */
export function RecordForm({ source, record, reload }: PartProps) {
  const t = useConsoleText();
  const localize = useLocalize();
  const write = useWrite();
  const mutation = source.writes.update?.name ?? '';
  const update = useCatalog().describe('mutation', mutation);
  const look = useActionLook(mutation);
  if (!update) return null;
  const fields = inputFieldsOf(update, source);
  const extras = askedFields(update).filter(
    ({ name }) => name !== 'revision' && !fields.some((field) => field.name === name),
  );

  const save = async (input: Row, base: Row, given: Row) => {
    await write(update.operation, { ...given, input, revision: base.revision }, '{ __typename }');
    const done = wordsFor(look.done, (await reload()) ?? record);
    toast.success(done ? localize(done) : t('saved'));
  };
  return <SchemaForm fields={fields} record={record} extras={extras} onSave={save} />;
}
