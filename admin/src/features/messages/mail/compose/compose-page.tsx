import { LeaveGuard, MessageEditor, NotFound } from '../../../../console';
import { asRow, FieldGrid, useCatalog, type Field } from '../../../../fields';
import { Alert, Button, Card, Page } from '../../../../ui';
import { RewardParts } from '../../../economy/rewards';
import { useMailText } from '../messages';
import { ReviewDialog } from '../review/review-dialog';
import { useComposeText } from './messages';
import { RecipientsCard } from './recipients-card';
import { useComposer } from './use-composer';

export default function ComposePage() {
  const t = useMailText();
  const fields = useCatalog()
    .describe('mutation', 'sendMail')
    ?.arguments.find(({ name }) => name === 'input')?.fields;
  if (!fields) return <NotFound />;
  return (
    <Page narrow title={t('newMail')} back={{ to: '/mails', label: t('mail') }}>
      <Composer fields={fields} />
    </Page>
  );
}

function Composer({ fields }: { fields: Field[] }) {
  const t = useComposeText();
  const mailText = useMailText();
  const composer = useComposer(fields);
  const { values, errors, change, review } = composer;
  const named = (...names: string[]) => names.flatMap((name) => fields.filter((field) => field.name === name));
  const [audience, reward] = named('audience', 'reward');
  return (
    <>
      <form noValidate onSubmit={composer.startReview} className="space-y-5">
        {audience && (
          <RecipientsCard
            field={audience}
            value={composer.recipients}
            onChange={composer.changeRecipients}
            errors={errors}
            unknownNames={composer.unknownNames}
          />
        )}
        <Card title={mailText('message')}>
          <MessageEditor value={values} errors={errors} onChange={(patch) => change({ ...patch })}>
            <RewardParts value={values.reward} />
          </MessageEditor>
        </Card>
        <Card title={mailText('attachments')}>
          <FieldGrid
            fields={reward?.fields ?? []}
            path="reward"
            values={asRow(values.reward)}
            errors={errors}
            onChange={(patch) => change({ reward: { ...asRow(values.reward), ...patch } })}
          />
        </Card>
        <Card title={t('timing')}>
          <FieldGrid
            fields={named('sendAt', 'expiresAt', 'channel')}
            values={values}
            errors={errors}
            onChange={change}
          />
        </Card>
        {composer.message && <Alert>{composer.message}</Alert>}
        <div className="sticky bottom-3 flex items-center justify-between gap-3 rounded-lg border bg-raised px-4 py-2.5 shadow-popup">
          <span className="text-muted">{t('nothingYet')}</span>
          <Button type="submit" variant="primary" loading={composer.pending}>
            {t('review')}
          </Button>
        </div>
      </form>
      {review && (
        <ReviewDialog
          review={review}
          onSend={(skipUnknown) => composer.send(review, skipUnknown)}
          onClose={composer.closeReview}
        />
      )}
      {composer.dirty && <LeaveGuard />}
    </>
  );
}
