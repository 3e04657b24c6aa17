import { toInputRow, useCatalog, useLocalize, type Action, type Field, type Row, type Source } from '../../fields';
import { toast } from '../../ui';
import { askedFields } from '../actions/action-input';
import { useActionLook } from '../actions/use-action-look';
import { wordsFor } from '../actions/declaration';
import { factsOf } from '../actions/shown';
import { errorDetails } from '../errors';
import { useConflictNotice } from '../form/conflict-notice';
import { SchemaForm } from '../form/schema-form';
import { useConsoleText } from '../messages';
import { useWrite } from '../write/use-write';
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
  const fields = update ? inputFieldsOf(update, source) : [];
  const conflict = useConflictNotice(t('changedMeanwhile'), fields, record);
  if (!update) return null;
  const extras = askedFields(update).filter(
    ({ name }) => name !== 'revision' && !fields.some((field) => field.name === name),
  );

  // It vouches for the record on screen: if that is newer than the edits, the conflict notice has shown how.
  const save = async (input: Row, _base: Row, given: Row) => {
    const variables = {
      ...toInputRow(extras, given),
      input,
      revision: record.revision,
      shown: factsOf(update, record),
    };
    try {
      await write(update.operation, variables, '{ __typename }');
    } catch (error) {
      if (errorDetails(error).code === 'CONFLICT') await reload();
      throw error;
    }
    const done = wordsFor(look.done, (await reload()) ?? record);
    toast.success(done ? localize(done) : t('saved'));
  };

  return <SchemaForm fields={fields} record={record} extras={extras} onSave={save} conflict={conflict} />;
}
