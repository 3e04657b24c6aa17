import type { SyntheticEvent } from 'react';
import { FieldGrid, sameValue, toInputRow, useCatalog, useEntryZone, type Row } from '../../fields';
import { factsOf } from '../actions/shown';
import { errorDetails } from '../errors';
import { useEdits } from '../form/use-edits';
import { useSubmission } from '../form/use-submission';
import { useWrite } from '../write/use-write';
import { MessageEditor } from './message-editor';

const MESSAGE_FIELDS = ['title', 'body', 'translations'];

/** Names of the input's fields. */
interface Adjustments {
  omitted?: string[];
  required?: string[];
}

/** A form over the `input` of a mutation: the message editor, then the input's other fields. */
export function useMessageForm(mutation: string, record: Row, { omitted = [], required = [] }: Adjustments = {}) {
  const write = useWrite();
  const zone = useEntryZone();
  const action = useCatalog().describe('mutation', mutation);
  const declared = action?.arguments.find(({ name }) => name === 'input')?.fields ?? [];
  const fields = declared
    .filter(({ name }) => name !== 'timeZone' && !omitted.includes(name))
    .map((field) => ({ ...field, required: field.required || required.includes(field.name) }));
  const { base, changed, values, change, reset } = useEdits(fields, record);
  const { errors, message, pending, submit, clear } = useSubmission(fields);

  function edit(patch: object) {
    change({ ...patch });
    clear({ ...patch });
  }

  /** A change of the text alone leaves the zone that the times were entered in. */
  function zoneOfTimes(): Row {
    const isEntered = (name: string) => values[name] && !(record.id && sameValue(values[name], record[name]));
    return fields.some(({ name, type }) => type === 'time' && isEntered(name)) ? { timeZone: zone } : {};
  }

  function save(
    event: SyntheticEvent<HTMLElement>,
    variables: Row,
    onSaved: () => unknown,
    onConflict?: () => Promise<unknown>,
  ) {
    void submit(event, values, async () => {
      if (!action) return;
      try {
        await write(action.operation, {
          ...variables,
          input: { ...toInputRow(fields, values, record), ...zoneOfTimes() },
          shown: factsOf(action, record),
        });
      } catch (error) {
        if (errorDetails(error).code === 'CONFLICT') await onConflict?.();
        throw error;
      }
      await onSaved();
      reset();
    });
  }

  const others = fields.filter(({ name }) => !MESSAGE_FIELDS.includes(name));
  const inputs = (
    <div className="space-y-5" inert={pending}>
      <MessageEditor value={values} onChange={edit} errors={errors} />
      <FieldGrid fields={others} values={values} errors={errors} onChange={edit} />
    </div>
  );
  return { inputs, values, base, isDirty: changed.length > 0, message, pending, save };
}
