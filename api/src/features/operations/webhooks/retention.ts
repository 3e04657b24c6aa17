import type { Retention } from '../../../core/background';
import { DAY } from '../../../core/clock';
import { Prisma } from '../../../core/database';

export const KEPT = { days: 30, perWebhook: 1000 };

export const oldDeliveries: Retention = {
  name: 'old webhook deliveries',
  table: 'WebhookDelivery',
  keptFor: KEPT.days * DAY,
  since: (cutoff) => Prisma.sql`"updatedAt" < ${cutoff} OR id IN (
    SELECT id FROM (
      SELECT id, row_number() OVER (PARTITION BY "webhookId" ORDER BY sequence DESC) AS place FROM "WebhookDelivery"
    ) ranked WHERE place > ${KEPT.perWebhook})`,
};
