import { useState } from 'react';
import { useNavigate } from 'react-router';
import {
  asRow,
  FieldGrid,
  findProblems,
  useLocalize,
  useRecordTitle,
  useSourceOfType,
  type Action,
  type Field,
  type Row,
  type Source,
} from '../../fields';
import { Alert, Button, Dialog, DialogActions, toast } from '../../ui';
import { rebase } from '../form/use-edits';
import { useSubmission } from '../form/use-submission';
import { useConsoleText } from '../messages';
import { ActionHelp } from './action-help';
import { actionVariables, askedFields, startingValues } from './action-input';
import { ActionOutcomes } from './action-outcomes';
import { ChangedFacts } from './changed-facts';
import { wordsFor, type ActionLook } from './declaration';
import { OwnFacts, useShownRecords } from './shown';
import { useActionLook } from './use-action-look';
import { useActionRun } from './use-action-run';
import { useForecast } from './use-forecast';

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

const isReason = ({ name }: Field) => name === 'reason';

export function ActionDialog(props: ActionDialogProps) {
  const { source: given, action, fixed, subject, onDone, onClose } = props;
  const revised = given?.isPlayerState ? given.fields.map(({ name }) => name) : [];
  const shown = useShownRecords(action, props.records, revised);
  const { records } = shown;
  const t = useConsoleText();
  const localize = useLocalize();
  const navigate = useNavigate();
  const own = useSourceOfType(action.on);
  const source = given ?? own;
  const look = useActionLook(action.operation.name);
  // A form or preview of its own speaks of one record.
  const { Form, Preview, forecast }: ActionLook = records.length > 1 ? {} : look;
  const only = records.length === 1 ? records[0] : undefined;
  const fields = askedFields(action, fixed);
  // Untouched fields follow the record, which is refreshed after a conflict.
  const [edits, setEdits] = useState<Row>({});
  const values: Row = { ...startingValues(action, fields, only), ...edits };
  const sent: Row = typeof values.reason === 'string' ? { ...values, reason: values.reason.trim() } : values;
  const { errors, error, message, pending, submit, clear } = useSubmission(fields);
  const { outcomes, run } = useActionRun(action, shown, fixed, look.result);
  const failed = outcomes.filter(({ error, change }) => error && !change?.rulesOut).length;
  const change = only && outcomes[0]?.change;
  const finished = failed === 0 && outcomes.length === Math.max(records.length, 1);

  const state = {
    record: only ?? {},
    values: { ...values, ...(action.target && { [action.target]: only?.id }), ...fixed },
  };
  const causes = fields.filter((field) => !isReason(field));
  const isComplete = causes.every((field) => findProblems(field, values[field.name], field.name).length === 0);
  const asked = () =>
    forecast?.args ? forecast.args(state) : actionVariables(action, { ...values, reason: null }, only, fixed);
  const consequence = useForecast(forecast, forecast && isComplete && !finished ? asked() : undefined);

  const label = localize(look.confirm ?? action.label);
  const name = useRecordTitle(source, only);
  const title = wordsFor(look.title, state.record);
  const help = wordsFor(look.help, state.record);
  const description = help
    ? localize(help)
    : (action.help ?? records.length > 1) && (
        <>
          {action.help && <ActionHelp text={localize(action.help)} source={source} record={only} />}{' '}
          {records.length > 1 && t('applies', { count: records.length })}
        </>
      );

  function onChange(patch: Row) {
    setEdits({ ...edits, ...patch });
    clear(patch);
  }
  const lacksReason = errors.reason && !sent.reason;
  const form = {
    ...state,
    onChange,
    errors: lacksReason && look.askWhy ? { ...errors, reason: localize(look.askWhy) } : errors,
  };

  async function send() {
    const all = await run(sent);
    const news = only && action.prefill ? all[0]?.change : undefined;
    if (news) {
      // An edit of one item of a list must not bring back the others as they were.
      const startOf = (record: Row) => startingValues(action, fields, record);
      setEdits(rebase(fields, startOf(news.before), edits, startOf(news.after)).edits);
    }
    if (all.some((outcome) => Boolean(outcome.error) || outcome.secrets.length > 0)) return;
    const result = asRow(all[0]?.result);
    const done = wordsFor(look.done, result);
    toast.success(done ? localize(done) : t('actionDone', { action: label }));
    onClose();
    onDone?.();
    if (look.goTo) await navigate(look.goTo(result));
  }

  const hasConsequence = Boolean(Preview ?? forecast);
  const first = Form || hasConsequence ? causes : fields;
  return (
    <Dialog
      title={title ? localize(title) : [localize(action.label), subject ?? name].filter(Boolean).join(' · ')}
      description={description}
      onClose={pending ? undefined : onClose}
      wide={fields.length > 5 || fields.some((field) => field.fields ?? field.item)}
    >
      <form noValidate onSubmit={(event) => void submit(event, sent, send)} className="space-y-4">
        {message && (look.refusal?.(error) ?? <Alert>{message}</Alert>)}
        {change && <ChangedFacts source={source} change={change} />}
        {!finished && (
          <OwnFacts value={shown.own}>
            {first.length > 0 && (Form ? <Form {...form} fields={first} /> : <FieldGrid {...form} fields={first} />)}
            {consequence.view}
            {Preview && (
              <div className="space-y-2 not-has-[p]:hidden">
                <Preview {...state} />
              </div>
            )}
            {first.length < fields.length && <FieldGrid {...form} fields={fields.filter(isReason)} />}
          </OwnFacts>
        )}
        <ActionOutcomes source={source} outcomes={outcomes} total={records.length} />
        {finished ? (
          <DialogActions>
            <Button variant="primary" onClick={onClose}>
              {t(change ? 'close' : 'done')}
            </Button>
          </DialogActions>
        ) : (
          <DialogActions onCancel={pending ? undefined : onClose}>
            <Button
              type="submit"
              variant={(look.danger ?? action.danger) ? 'danger' : 'primary'}
              loading={pending}
              disabled={!consequence.ready}
            >
              {failed > 0 && !only ? t('retryFailed', { count: failed }) : label}
            </Button>
          </DialogActions>
        )}
      </form>
    </Dialog>
  );
}
