import { useState } from 'react';
import { useSubmission, useWrite } from '../../../console';
import { FieldGrid, initialRow, subselectionOf, useCatalog, type Row } from '../../../fields';
import { Alert, Button, DialogActions } from '../../../ui';

interface MutationFormProps {
  mutation: string;
  submitLabel: string;
  danger?: boolean;
  onDone: (result: unknown) => unknown;
  onCancel?: () => void;
}

/** Asks for a mutation's arguments and runs it. */
export function MutationForm({ mutation, submitLabel, danger, onDone, onCancel }: MutationFormProps) {
  const write = useWrite();
  const action = useCatalog().describe('mutation', mutation);
  const fields = action?.arguments.filter(({ name }) => name !== 'requestId') ?? [];
  const [values, setValues] = useState<Row>(initialRow(fields));
  const { errors, message, pending, submit, clear } = useSubmission(fields);
  if (!action) return null;

  const send = async () => onDone(await write(action.operation, values, subselectionOf(action.result)));
  return (
    <form noValidate onSubmit={(event) => void submit(event, values, send)} className="space-y-4">
      {message && <Alert>{message}</Alert>}
      <FieldGrid
        fields={fields}
        values={values}
        errors={errors}
        onChange={(patch) => {
          setValues({ ...values, ...patch });
          clear(patch);
        }}
      />
      <DialogActions onCancel={onCancel}>
        <Button type="submit" variant={danger ? 'danger' : 'primary'} loading={pending}>
          {submitLabel}
        </Button>
      </DialogActions>
    </form>
  );
}
