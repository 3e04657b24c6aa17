import { useState } from 'react';
import { useNavigate } from 'react-router';
import { MessageEditor, useCan, useSubmission, useWrite } from '../../../../console';
import { asRow, asText, FieldGrid, toInputRow, useCatalog, type Row } from '../../../../fields';
import type { PreviewRepairQuery, RepairInput } from '../../../../generated/graphql';
import { Alert, Button, Checkbox, Dialog, DialogActions } from '../../../../ui';
import { EffectFigures } from '../effect-figures';
import { useRepairText } from '../messages';

interface StartDialogProps {
  input: RepairInput;
  preview: PreviewRepairQuery['previewRepair'];
  onClose: () => void;
}

export function StartDialog({ input, preview, onClose }: StartDialogProps) {
  const { title, forecast, playerCount, recordCount } = preview;
  const t = useRepairText();
  const can = useCan();
  const write = useWrite();
  const navigate = useNavigate();
  const action = useCatalog().describe('mutation', 'startRepair');
  const reasonFields = action?.arguments.filter(({ name }) => name === 'reason') ?? [];
  const mailFields = action?.arguments.find(({ name }) => name === 'apology')?.fields ?? [];
  const [apologises, setApologises] = useState(false);
  const [values, setValues] = useState<Row>({ title: t('apologyTitle'), body: t('apologyBody') });
  const { errors, message, pending, submit, clear } = useSubmission([
    ...reasonFields,
    ...(apologises ? mailFields : []),
  ]);
  const count = forecast.coversOnly ? playerCount : forecast.changedCount;

  function onChange(patch: object) {
    setValues({ ...values, ...patch });
    clear({ ...patch });
  }
  const form = { values, errors, onChange };

  async function send() {
    if (!action) return;
    const apology = apologises ? toInputRow(mailFields, values) : null;
    const shown = { playerCount, recordCount };
    const repair = asRow(await write(action.operation, { input, reason: values.reason, apology, shown }, '{ id }'));
    await navigate(`/repairs/${asText(repair.id)}`);
  }

  return (
    <Dialog
      wide
      title={t('repairNamed', { title })}
      description={t('startHelp')}
      onClose={pending ? undefined : onClose}
    >
      <div className="rounded-lg border bg-subtle">
        <EffectFigures planned effect={forecast} />
      </div>
      {forecast.coversOnly && <p className="text-muted">{t('coversOnly', { count: forecast.coversOnly })}</p>}
      <form noValidate onSubmit={(event) => void submit(event, values, send)} className="space-y-4">
        {message && <Alert>{message}</Alert>}
        <FieldGrid fields={reasonFields.map((field) => ({ ...field, widget: { name: 'multiline' } }))} {...form} />
        {can('messages.write') && (
          <Checkbox checked={apologises} onChange={(event) => setApologises(event.target.checked)}>
            {t('apologise')}
          </Checkbox>
        )}
        {apologises && (
          <>
            <MessageEditor value={values} errors={errors} onChange={onChange} />
            <FieldGrid fields={mailFields.filter(({ name }) => name === 'reward')} {...form} />
          </>
        )}
        <DialogActions onCancel={pending ? undefined : onClose}>
          <Button type="submit" variant="danger" loading={pending}>
            {t('confirm', { count })}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
