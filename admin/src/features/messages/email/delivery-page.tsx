import { ActionButtons, ResourceFrame, useRefresh } from '../../../console';
import { asText, FieldValues, isBlank, type Row, type Source } from '../../../fields';
import { Card } from '../../../ui';
import { useEmailText } from './messages';

const REFRESH_MS: Record<string, number> = { QUEUED: 1500, SENDING: 1500, RETRYING: 15_000 };
const CARDS = [
  ['delivery', ['accountId', 'address', 'state', 'tries', 'nextTryAt', 'failure', 'failureDetail', 'sentAt']],
  ['message', ['body', 'templateName', 'senderName', 'createdAt', 'messageId']],
] as const;

function DeliveryCards({ source, email }: { source: Source; email: Row }) {
  const t = useEmailText();
  useRefresh(REFRESH_MS[asText(email.state)]);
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
