import { useQuery } from '@apollo/client/react';
import { useLocation } from 'react-router';
import { errorDetails, Loading, textOf, useWrite } from '../../console';
import { useLocalize } from '../../fields';
import { graphql } from '../../generated';
import { CredentialsForm, type Credentials } from './credentials-form';
import { EntryPage } from './entry-page';
import { useSessionText } from './messages';

const InvitationQuery = graphql(`
  query Invitation($token: String!) {
    invitation(token: $token) {
      username
      roleName
    }
  }
`);
const AcceptInvitationMutation = graphql(`
  mutation AcceptInvitation($token: String!, $password: String!) {
    acceptInvitation(token: $token, password: $password) {
      id
    }
  }
`);

/** Where the link of an invitation or a reset leads, whoever is signed in. */
export function JoinPage() {
  const write = useWrite();
  const t = useSessionText();
  const localize = useLocalize();
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';
  const { data, error, refetch } = useQuery(InvitationQuery, { variables: { token } });

  async function accept({ password }: Credentials) {
    await write(AcceptInvitationMutation, { token, password });
    location.replace(import.meta.env.BASE_URL);
  }

  if (!data) {
    return (
      <EntryPage title={t('join')}>
        <Loading error={error} onRetry={refetch} />
      </EntryPage>
    );
  }
  if (!data.invitation) {
    return (
      <EntryPage title={t('deadLink')}>
        <p>{t('deadLinkHint')}</p>
        <a href={import.meta.env.BASE_URL} className="mt-3 inline-block font-medium text-accent hover:underline">
          {t('toSignIn')}
        </a>
      </EntryPage>
    );
  }
  const { username, roleName } = data.invitation;
  const role = localize(textOf(roleName, { en: roleName }));
  return (
    <EntryPage title={t('join')} description={t('joinHint', { username, role })}>
      <CredentialsForm
        isNew
        username={username}
        submitLabel={t('saveAndSignIn')}
        onSubmit={accept}
        explain={(failure) => (errorDetails(failure).code === 'NOT_FOUND' ? t('deadLinkHint') : undefined)}
      />
    </EntryPage>
  );
}
