import { useQuery } from '@apollo/client/react';
import { graphql } from '../../../generated';
import { Alert } from '../../../ui';
import { useEmailText } from './messages';

const SetupQuery = graphql(`
  query EmailSetup {
    emailSetup {
      configured
      from
    }
  }
`);

const EXAMPLE = 'SMTP_URL=smtp://user:password@smtp.example.com:587\nSMTP_FROM="My Game <hello@example.com>"';

export const useEmailSetup = () => useQuery(SetupQuery).data?.emailSetup;

export function SetupNotice() {
  const t = useEmailText();
  if (useEmailSetup()?.configured !== false) return null;
  return (
    <Alert tone="warning" title={t('offTitle')}>
      <p>{t('offHint')}</p>
      <pre className="mt-2 rounded-md bg-surface p-2.5 font-mono text-xs whitespace-pre-wrap text-ink">{EXAMPLE}</pre>
    </Alert>
  );
}
