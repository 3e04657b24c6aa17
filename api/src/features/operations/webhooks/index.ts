import { SECOND } from '../../../core/clock';
import { unlessHeld } from '../../../core/hold';
import type { Feature } from '../../../hooks/feature';
import { deliverDue, pruneDeliveries } from './deliver';
import { WebhookDeliveryResolver } from './deliveries.resolver';
import { undeliveredNotices, webhookJobs } from './jobs';
import { WebhookResolver } from './webhooks.resolver';

export { notifyTeam, notifyTeamHourly, type Notice } from './notify-team';

export const webhooks: Feature = {
  adminResolvers: [WebhookResolver, WebhookDeliveryResolver],
  outgoing: {
    label: ['Webhook notices', 'Webhook 通知'],
    countWaiting: (reader) => reader.webhookDelivery.count({ where: { dueAt: { not: null } } }),
  },
  jobs: [webhookJobs],
  attention: [undeliveredNotices],
  start(services) {
    services.housekeeping.add(
      'webhooks',
      unlessHeld(services, (stopping) => deliverDue(services, stopping)),
      SECOND,
    );
    services.housekeeping.add('old webhook deliveries', () => pruneDeliveries(services));
  },
};
