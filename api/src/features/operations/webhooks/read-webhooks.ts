import { isCancellable } from '../../../core/background';
import type { Prisma, Tx, WebhookDelivery, WebhookDeliveryState } from '../../../core/database';
import { mapConnection, type SearchArgs } from '../../../graphql/connection';
import { containing, pageInDatabase } from '../../../graphql/page-in-database';
import type { WebhookDeliveryArgs } from './input-types';
import type { WebhookDeliveryView, WebhookView } from './types';
import { isRetryable } from './write-webhooks';

const omit = { address: true, secret: true } as const;

export function listWebhooks(reader: Tx, args: SearchArgs) {
  return pageInDatabase<WebhookView, Prisma.WebhookWhereInput>(args, {
    where: { name: containing(args.search) },
    order: { createdAt: 'time', id: 'text' },
    descending: true,
    find: (seek) => reader.webhook.findMany({ ...seek, omit }),
    count: (capped) => reader.webhook.count(capped),
  });
}

export const findWebhook = (reader: Tx, id: string) => reader.webhook.findUnique({ where: { id }, omit });

export async function lastStateOf(reader: Tx, webhookId: string): Promise<WebhookDeliveryState | null> {
  const last = await reader.webhookDelivery.findFirst({ where: { webhookId }, orderBy: { sequence: 'desc' } });
  return last?.state ?? null;
}

export function toDeliveryView(delivery: WebhookDelivery): WebhookDeliveryView {
  const { id, text, webhookId, kind, state, tries, failure, status, createdAt, dueAt } = delivery;
  const nextTryAt = state === 'RETRYING' ? dueAt : null;
  return {
    id,
    text,
    webhookId,
    kind,
    state,
    tries,
    failure,
    status,
    createdAt,
    nextTryAt,
    retryable: isRetryable(delivery),
    cancellable: isCancellable(state),
  };
}

export async function listDeliveries(reader: Tx, args: WebhookDeliveryArgs) {
  const page = await pageInDatabase<WebhookDelivery, Prisma.WebhookDeliveryWhereInput>(args, {
    where: { webhookId: args.webhookId ?? undefined, state: args.state ?? undefined },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.webhookDelivery.findMany(seek),
    count: (capped) => reader.webhookDelivery.count(capped),
  });
  return mapConnection(page, toDeliveryView);
}

export async function findDelivery(reader: Tx, id: string): Promise<WebhookDeliveryView | null> {
  const delivery = await reader.webhookDelivery.findUnique({ where: { id } });
  return delivery && toDeliveryView(delivery);
}
