import { useState } from 'react';
import { useLocation } from 'react-router';
import { errorDetails, useWrite } from '../../console';
import { graphql } from '../../generated';
import { Alert, Checkbox } from '../../ui';
import { useAppText } from '../messages';
import { CredentialsForm } from './credentials-form';
import { EntryPage } from './entry-page';

const CompleteSetupMutation = graphql(`
  mutation CompleteSetup($token: String!, $username: String!, $password: String!, $sampleGame: Boolean) {
    completeSetup(token: $token, username: $username, password: $password, sampleGame: $sampleGame) {
      id
    }
  }
`);

export function SetupPage({ onDone }: { onDone: () => Promise<unknown> }) {
  const t = useAppText();
  const write = useWrite();
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token');
  const [sampleGame, setSampleGame] = useState(true);
  if (!token)
    return (
      <EntryPage title={t('setUp')}>
        <Alert tone="accent">{t('needsLink')}</Alert>
      </EntryPage>
    );
  return (
    <EntryPage title={t('setUp')} description={t('setUpHint')}>
      <CredentialsForm
        isNew
        submitLabel={t('createOwner')}
        onSubmit={(credentials) => write(CompleteSetupMutation, { ...credentials, token, sampleGame }).then(onDone)}
        explain={(error) => (errorDetails(error).code && error instanceof Error ? error.message : undefined)}
      >
        <div>
          <Checkbox checked={sampleGame} onChange={(event) => setSampleGame(event.target.checked)}>
            {t('sampleGame')}
          </Checkbox>
          <p className="pl-6 text-xs text-muted">{t('sampleGameHint')}</p>
        </div>
        <p className="text-xs text-muted">{t('offlineAnswers')}</p>
      </CredentialsForm>
    </EntryPage>
  );
}
