import { useState } from 'react';
import { LeaveGuard, useSubmission, useWrite } from '../../../console';
import type { Action } from '../../../fields';
import { Button, FieldError, Textarea } from '../../../ui';
import { usePlayerText } from './messages';

export function NoteComposer({ action, accountId }: { action: Action; accountId: string }) {
  const t = usePlayerText();
  const write = useWrite();
  const [text, setText] = useState('');
  const { errors, message, pending, submit } = useSubmission(action.arguments.filter(({ name }) => name === 'text'));
  const written = text.trim() !== '';
  async function send() {
    await write(action.operation, { accountId, text: text.trim() });
    setText('');
  }
  return (
    <form noValidate onSubmit={(event) => void submit(event, { text }, send)} className="p-4">
      <div className="flex items-end gap-2 max-sm:flex-col">
        <Textarea
          aria-label={t('newNote')}
          aria-invalid={Boolean(errors.text)}
          placeholder={t('noteHint')}
          readOnly={pending}
          className="min-h-8! resize-none py-1.25!"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" variant={written ? 'primary' : 'secondary'} disabled={!written} loading={pending}>
          {t('addNote')}
        </Button>
      </div>
      <FieldError message={errors.text ?? message} />
      {written && <LeaveGuard />}
    </form>
  );
}
