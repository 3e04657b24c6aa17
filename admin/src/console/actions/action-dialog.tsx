import { useState } from 'react';
import {
  FieldGrid,
  useLocalize,
  useRecordTitle,
  useSourceOfType,
  type Action,
  type Row,
  type Source,
} from '../../fields';
import { Alert, Button, Dialog, DialogActions, toast } from '../../ui';
import { useFeatures } from '../feature';
import { useSubmission } from '../form/use-submission';
import { useConsoleText } from '../messages';
import { ActionHelp } from './action-help';
import { askedFields, startingValues } from './action-input';
import { ActionOutcomes } from './action-outcomes';
import { useActionRun } from './use-action-run';

export interface ActionDialogProps {
  /** Names the records. Default: that of the type that the action is on. */
  source?: Source;
  action: Action;
  /** None for an action of the list, several for a bulk action. */
  records: Row[];
  /** Arguments that the page supplies, which the dialog does not ask for. */
  fixed?: Row;
  /** What the title calls the record, in place of its own name. */
  subject?: string;
  /** After it has succeeded for every record. */
  onDone?: () => void;
  onClose: () => void;
}

export function ActionDialog({ source: given, action, records, fixed, subject, onDone, onClose }: ActionDialogProps) {
  const own = useSourceOfType(action.on);
  const source = given ?? own;
  const t = useConsoleText();
  const localize = useLocalize();
  const only = records.length === 1 ? records[0] : undefined;
  const fields = askedFields(action, fixed);
  // Untouched fields follow the record, which is refreshed after a conflict.
  const [edits, setEdits] = useState<Row>({});
  const values = { ...startingValues(action, fields, only), ...edits };
  const { errors, message, pending, submit, clear } = useSubmission(fields);
  const { outcomes, run } = useActionRun(action, records, fixed);
  const failed = outcomes.filter(({ error }) => error).length;
  const finished = failed === 0 && outcomes.length === Math.max(records.length, 1);
  const label = localize(action.label);
  const name = useRecordTitle(source, only);
  const title = subject ?? name;
  const OwnForm = useFeatures().flatMap(({ actionForms }) => actionForms?.[action.operation.name] ?? [])[0];
  const description = (action.help ?? records.length > 1) && (
    <>
      {action.help && <ActionHelp text={localize(action.help)} source={source} record={only} />}{' '}
      {records.length > 1 && t('applies', { count: records.length })}
    </>
  );

  function onChange(patch: Row) {
    setEdits({ ...edits, ...patch });
    clear(patch);
  }
  const form = {
    fields,
    values: { ...values, ...(action.target && { [action.target]: only?.id }), ...fixed },
    errors,
    onChange,
  };

  async function send() {
    if ((await run(values)).some(({ error, secrets }) => error || secrets.length > 0)) return;
    toast.success(t('actionDone', { action: label }));
    onClose();
    onDone?.();
  }

  return (
    <Dialog
      title={title ? `${label} · ${title}` : label}
      description={description}
      onClose={pending ? undefined : onClose}
      wide={fields.length > 5 || fields.some((field) => field.fields ?? field.item)}
    >
      <form noValidate onSubmit={(event) => void submit(event, values, send)} className="space-y-4">
        {message && <Alert>{message}</Alert>}
        {!finished &&
          fields.length > 0 &&
          (OwnForm && only ? <OwnForm {...form} record={only} /> : <FieldGrid {...form} />)}
        <ActionOutcomes source={source} outcomes={outcomes} total={records.length} />
        {finished ? (
          <DialogActions>
            <Button variant="primary" onClick={onClose}>
              {t('done')}
            </Button>
          </DialogActions>
        ) : (
          <DialogActions onCancel={pending ? undefined : onClose}>
            <Button type="submit" variant={action.danger ? 'danger' : 'primary'} loading={pending}>
              {failed > 0 ? t('retryFailed', { count: failed }) : label}
            </Button>
          </DialogActions>
        )}
      </form>
    </Dialog>
  );
}
