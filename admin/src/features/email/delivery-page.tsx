import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { ActionButtons, ResourceFrame } from '../../console';
import { asText, FieldValues, isBlank, type Row, type Source } from '../../fields';
import { Card } from '../../ui';
import { useEmailText } from './messages';

const REFRESH_MS: Record<string, number> = { QUEUED: 1500, SENDING: 1500, RETRYING: 15_000 };
const CARDS = [
  ['delivery', ['accountId', 'address', 'state', 'tries', 'nextTryAt', 'failure', 'failureDetail', 'sentAt']],
  ['message', ['body', 'templateName', 'senderName', 'createdAt', 'messageId']],
] as const;

/** Keeps the page up to date until the email has been sent or has failed. */
function useRefreshWhilePending(state: string) {
  const client = useApolloClient();
  const interval = REFRESH_MS[state];
  useEffect(() => {
    if (!interval) return;
    // A query that fails shows its own error.
    const timer = setInterval(() => void client.refetchQueries({ include: 'active' }).catch(() => undefined), interval);
    return () => clearInterval(timer);
  }, [client, interval]);
}

function DeliveryCards({ source, email }: { source: Source; email: Row }) {
  const t = useEmailText();
  useRefreshWhilePending(asText(email.state));
  const filled = source.fields.filter(({ name }) => !isBlank(email[name]));
  return CARDS.map(([title, names]) => (
    <Card key={title} title={t(title)}>
      <FieldValues fields={filled.filter((field) => names.some((name) => name === field.name))} row={email} />
    </Card>
  ));
}

export function DeliveryPage({ source, id }: { source: Source; id: string }) {
  return (
    <ResourceFrame narrow source={source} id={id} actions={(email) => <ActionButtons source={source} record={email} />}>
      {(email) => <DeliveryCards source={source} email={email} />}
    </ResourceFrame>
  );
}
