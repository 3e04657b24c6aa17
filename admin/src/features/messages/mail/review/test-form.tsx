import { useState } from 'react';
import { errorDetails, useSubmission, useWrite } from '../../../../console';
import { useCatalog, type Operation } from '../../../../fields';
import type { SendMailInput } from '../../../../generated/graphql';
import { Button, Field, Input } from '../../../../ui';
import { useReviewText } from './messages';

export function TestForm({ input }: { input: SendMailInput }) {
  const t = useReviewText();
  const write = useWrite();
  const operation = useCatalog().describe('mutation', 'sendTestMail')?.operation;
  const [typed, setTyped] = useState('');
  const [reached, setReached] = useState<string>();
  const { submit, pending, message } = useSubmission([], (error) =>
    errorDetails(error).unknownNames ? t('noSuchPlayer') : undefined,
  );
  const player = typed.trim();

  async function send(mutation: Operation) {
    setReached(undefined);
    await write(mutation, { input: { ...input, audience: { players: [player] } }, player });
    setReached(player);
    // The second half of a double click then has nobody to send to.
    setTyped('');
  }

  if (!operation) return null;
  return (
    <form noValidate onSubmit={(event) => void submit(event, {}, () => send(operation))}>
      <Field label={t('testAccount')} help={t('testHint')} error={message}>
        {(control) => (
          <div className="flex gap-2">
            <Input {...control} autoComplete="off" value={typed} onChange={({ target }) => setTyped(target.value)} />
            <Button type="submit" loading={pending} disabled={!player}>
              {t('sendTest')}
            </Button>
          </div>
        )}
      </Field>
      <p role="status" className="text-xs font-medium text-success not-empty:mt-1.5">
        {reached && t('testSent', { player: reached })}
      </p>
    </form>
  );
}
