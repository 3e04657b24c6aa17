import { useState } from 'react';
import { errorDetails, useSubmission } from '../../console';
import { Alert, Button, Field, Input } from '../../ui';
import { useAppText } from '../messages';
import { useSessionText } from './messages';

interface CodeFormProps {
  onSubmit: (totp: string) => Promise<unknown>;
  explain: (error: unknown) => string | undefined;
  onBack: () => void;
}

/** The second step of signing in. */
export function CodeForm({ onSubmit, explain, onBack }: CodeFormProps) {
  const t = useSessionText();
  const app = useAppText();
  const [totp, setTotp] = useState('');
  const { message, pending, submit } = useSubmission([], (error) =>
    errorDetails(error).totp ? t('wrongCode') : explain(error),
  );
  return (
    <form noValidate onSubmit={(event) => void submit(event, {}, () => onSubmit(totp))} className="space-y-4">
      {message && <Alert>{message}</Alert>}
      <Field label={t('code')} help={t('codeHint')}>
        {(control) => (
          <Input
            {...control}
            autoFocus
            autoComplete="one-time-code"
            autoCapitalize="none"
            spellCheck={false}
            className="font-mono"
            value={totp}
            onChange={({ target }) => setTotp(target.value)}
          />
        )}
      </Field>
      <div className="grid gap-2">
        <Button type="submit" variant="primary" loading={pending} disabled={!totp.trim()}>
          {app('signIn')}
        </Button>
        <Button variant="ghost" onClick={onBack}>
          {t('back')}
        </Button>
      </div>
    </form>
  );
}
