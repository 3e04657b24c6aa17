import { emptyOutbox, type Carrier, type Chore } from '../../../core/background';
import { HOUR, SECOND } from '../../../core/clock';
import type { Webhook, WebhookDelivery } from '../../../core/database';
import { bodyOf } from './body';
import { signedHeaders, unsealFor } from './credentials';
import { webhookJobs } from './jobs';
import { post, type Answer } from './post';

const LONGEST_ASKED_WAIT = HOUR;

const carrier: Carrier<WebhookDelivery & { webhook: Webhook }, Answer> = {
  arrived: 'DELIVERED',
  firstDelay: 30 * SECOND,
  interrupted: { failure: 'INTERRUPTED', status: null },
  // The oldest of each webhook, so that a chat reads in order.
  due: (reader, now) =>
    reader.webhookDelivery.findMany({
      where: { dueAt: { lte: now }, OR: [{ webhook: { enabled: true } }, { kind: null }] },
      orderBy: { sequence: 'asc' },
      distinct: 'webhookId',
      include: { webhook: true },
    }),
  async send(services, delivery, stopping) {
    const { keys, clock } = services;
    const { id, webhook } = delivery;
    const body = bodyOf(delivery, services.adminUrl());
    const headers = signedHeaders(unsealFor(keys, webhook.id, webhook.secret), id, clock.now(), body);
    const answer = await post(unsealFor(keys, webhook.id, webhook.address), { headers, body }, stopping);
    return { ...answer, wait: Math.min(answer.wait ?? 0, LONGEST_ASKED_WAIT) };
  },
  isFinal: ({ status }) => status !== null && status < 500 && ![408, 425, 429].includes(status),
  async move(tx, { id, state, tries }, progress, ending) {
    const ended = ending && { failure: ending.result.failure, status: ending.result.status, updatedAt: ending.now };
    const { count } = await tx.webhookDelivery.updateMany({
      where: { id, state, tries },
      data: { ...progress, ...ended },
    });
    return count > 0;
  },
};

export const sendNotices: Chore = {
  name: 'webhooks',
  every: SECOND,
  run: (services, stopping) => emptyOutbox(services, carrier, stopping),
  jobs: webhookJobs,
  outgoing: {
    label: ['Webhook notices', 'Webhook 通知'],
    path: '/webhook-deliveries',
    countWaiting: (reader) => reader.webhookDelivery.count({ where: { dueAt: { not: null } } }),
  },
};
