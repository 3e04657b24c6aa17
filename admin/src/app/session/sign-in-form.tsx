import { errorDetails } from '../../console';
import { graphql } from '../../generated';
import { client } from '../client';
import { useAppText } from '../messages';
import { CredentialsForm } from './credentials-form';

const SignInMutation = graphql(`
  mutation SignIn($username: String!, $password: String!) {
    signIn(username: $username, password: $password) {
      id
    }
  }
`);

export function SignInForm({ username, onSignedIn }: { username?: string; onSignedIn: () => Promise<unknown> }) {
  const t = useAppText();
  return (
    <CredentialsForm
      username={username}
      submitLabel={t('signIn')}
      onSubmit={(variables) => client.mutate({ mutation: SignInMutation, variables }).then(onSignedIn)}
      explain={(error) => (errorDetails(error).code === 'UNAUTHENTICATED' ? t('wrongSignIn') : undefined)}
    />
  );
}
