import { ActionButtons, RecordTable, ResourceFrame, useRefresh, type ConsoleFeature } from '../../../console';
import { asText, FieldValues, useLocalize, useSourceOfType, type Row, type Source } from '../../../fields';
import { Card } from '../../../ui';

const FACTS = ['kinds', 'enabled', 'createdAt'];
const REFRESH_MS: Record<string, number> = { QUEUED: 1000, SENDING: 1000 };

function Deliveries({ webhook }: { webhook: Row }) {
  const localize = useLocalize();
  const source = useSourceOfType('WebhookDelivery');
  useRefresh(REFRESH_MS[asText(webhook.lastState)] ?? 5000);
  if (!source) return null;
  return (
    <section className="space-y-3">
      <h2 className="font-semibold">{localize(source.label)}</h2>
      <RecordTable source={source} fixed={{ webhookId: webhook.id }} embedded />
    </section>
  );
}

function WebhookPage({ source, id }: { source: Source; id: string }) {
  const actions = (webhook: Row) => <ActionButtons source={source} record={webhook} shown={2} />;
  return (
    <ResourceFrame source={source} id={id} actions={actions}>
      {(webhook) => (
        <>
          <Card>
            <FieldValues fields={source.fields.filter(({ name }) => FACTS.includes(name))} row={webhook} />
          </Card>
          <Deliveries webhook={webhook} />
        </>
      )}
    </ResourceFrame>
  );
}

export default { detailPages: { Webhook: WebhookPage } } satisfies ConsoleFeature;
