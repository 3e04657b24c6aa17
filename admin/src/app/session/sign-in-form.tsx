import { useState } from 'react';
import { errorDetails, useWrite } from '../../console';
import { graphql } from '../../generated';
import { useAppText } from '../messages';
import { CodeForm } from './code-form';
import { CredentialsForm, type Credentials } from './credentials-form';
import { useSessionText } from './messages';

const SignInMutation = graphql(`
  mutation SignIn($username: String!, $password: String!, $totp: String) {
    signIn(username: $username, password: $password, totp: $totp) {
      id
    }
  }
`);

export function SignInForm({ username, onSignedIn }: { username?: string; onSignedIn: () => Promise<unknown> }) {
  const t = useAppText();
  const write = useWrite();
  const sessionText = useSessionText();
  const [awaitingCode, setAwaitingCode] = useState<Credentials>();

  async function signIn(credentials: Credentials, totp?: string) {
    try {
      await write(SignInMutation, { ...credentials, totp });
    } catch (error) {
      if (errorDetails(error).totp !== 'needed') throw error;
      setAwaitingCode(credentials);
      return;
    }
    await onSignedIn();
  }

  function explain(error: unknown) {
    const { code, disabled } = errorDetails(error);
    if (disabled) return sessionText('disabled');
    return code === 'UNAUTHENTICATED' ? t('wrongSignIn') : undefined;
  }

  return awaitingCode ? (
    <CodeForm
      onSubmit={(totp) => signIn(awaitingCode, totp)}
      explain={explain}
      onBack={() => setAwaitingCode(undefined)}
    />
  ) : (
    <CredentialsForm username={username} submitLabel={t('signIn')} onSubmit={signIn} explain={explain} />
  );
}
