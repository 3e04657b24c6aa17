import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { LeaveGuard, pastLeaveGuard, useCan, useSubmission, useWrite } from '../../../console';
import { asRow, asText, FieldGrid, useCatalog, type Action, type Row } from '../../../fields';
import { Alert, Button, Card, Field, Page, Select, toast } from '../../../ui';
import { composeFields, contentOf, variablesField, type RecipientKind } from './compose-fields';
import { useEmailText } from './messages';
import { DELIVERIES_PATH } from './paths';
import { PreviewCard } from './preview-card';
import { SetupNotice, useEmailSetup } from './setup';
import { usePreview } from './use-preview';

function RecipientChoice({ value, onChange }: { value: RecipientKind; onChange: (kind: RecipientKind) => void }) {
  const t = useEmailText();
  if (!useCan()('personal.read')) return null;
  return (
    <Field label={t('sendTo')}>
      {(control) => (
        <Select {...control} value={value} onChange={({ target }) => onChange(target.value as RecipientKind)}>
          <option value="player">{t('toPlayer')}</option>
          <option value="address">{t('toAddress')}</option>
        </Select>
      )}
    </Field>
  );
}

function ComposeForm({ action }: { action: Action }) {
  const t = useEmailText();
  const write = useWrite();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const configured = useEmailSetup()?.configured;
  const [recipient, setRecipient] = useState<RecipientKind>('player');
  const [values, setValues] = useState<Row>({ player: params.get('player'), templateId: params.get('template') });
  const content = contentOf(values, asRow(values.variables));
  const preview = usePreview(content);

  const inputFields = action.arguments.find(({ name }) => name === 'input')?.fields ?? [];
  const names = preview.email?.variables ?? [];
  const fields = [
    ...composeFields(inputFields, recipient, Boolean(values.templateId)),
    ...(names.length > 0 ? [variablesField(names, t('variables'))] : []),
  ];
  const filled = { variables: {}, ...values };
  const { errors, message, pending, submit, clear } = useSubmission(fields);

  function change(patch: Row) {
    setValues({ ...values, ...patch });
    clear(patch);
  }

  async function send() {
    const sent = await write(action.operation, { input: { ...content, [recipient]: values[recipient] } });
    toast.success(t('queued'));
    await navigate(`${DELIVERIES_PATH}/${asText(asRow(sent).id)}`, pastLeaveGuard);
  }

  return (
    <form
      noValidate
      onSubmit={(event) => void submit(event, filled, send)}
      className="grid items-start gap-5 xl:grid-cols-2"
    >
      <Card flush>
        <div className="space-y-4 p-4 sm:p-5" inert={pending}>
          {message && <Alert>{message}</Alert>}
          <RecipientChoice value={recipient} onChange={setRecipient} />
          {fields.map((field) => (
            <div key={field.name} className={field.fields ? undefined : '[&_.grid>*]:col-span-full'}>
              <FieldGrid fields={[field]} values={filled} errors={errors} onChange={change} />
            </div>
          ))}
        </div>
        <div className="flex justify-end border-t bg-subtle px-4 py-2.5 sm:px-5">
          <Button type="submit" variant="primary" icon="send" loading={pending} disabled={!configured}>
            {t('send')}
          </Button>
        </div>
      </Card>
      <PreviewCard {...preview} />
      {[values.subject, values.body, values.variables].some(Boolean) && <LeaveGuard />}
    </form>
  );
}

export function ComposePage() {
  const t = useEmailText();
  const action = useCatalog().describe('mutation', 'sendEmail');
  return (
    <Page title={t('write')} back={{ to: DELIVERIES_PATH, label: t('emails') }}>
      <SetupNotice />
      {action && <ComposeForm action={action} />}
    </Page>
  );
}
