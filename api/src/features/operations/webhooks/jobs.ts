import { JOB_STATES, statesAmong, type JobSource, type JobState } from '../../../core/background';
import { addTime, DAY } from '../../../core/clock';
import type { WebhookDeliveryState } from '../../../core/database';
import { labelled, say } from '../../../core/messages';
import { countOf } from '../../../core/text';
import type { AttentionCheck } from '../../../hooks/feature';
import { FAILURE_LABELS } from './types';
import { retryDelivery } from './write-webhooks';

const STATES: Record<WebhookDeliveryState, JobState> = { ...JOB_STATES, DELIVERED: 'DONE', CANCELLED: 'DONE' };

export const webhookJobs: JobSource = {
  kind: 'webhook',
  label: ['Webhook', 'Webhook'],
  permission: 'owner',
  async list(reader, { states, limit }) {
    const deliveries = await reader.webhookDelivery.findMany({
      where: { state: { in: statesAmong(STATES, states), not: 'CANCELLED' } },
      orderBy: { sequence: 'desc' },
      take: limit,
      include: { webhook: { select: { name: true } } },
    });
    return deliveries.map(({ id, webhook, text, state, tries, failure, status, createdAt, updatedAt, dueAt }) => ({
      id,
      title: `${webhook.name}: ${text}`,
      state: STATES[state],
      attempts: tries,
      error:
        failure &&
        (status
          ? say('withStatus', { failure: labelled(FAILURE_LABELS[failure]), status })
          : labelled(FAILURE_LABELS[failure])),
      createdAt,
      updatedAt,
      dueAt: state === 'RETRYING' ? dueAt : null,
      path: `/webhook-deliveries/${id}`,
    }));
  },
  retry: { permission: 'owner', run: retryDelivery },
};

/** A webhook that fails cannot announce that itself. */
export const undeliveredNotices: AttentionCheck = {
  kind: 'undeliveredNotices',
  permission: 'owner',
  async find({ db, clock }) {
    const count = await db.client.webhookDelivery.count({
      where: { state: 'FAILED', kind: { not: null }, updatedAt: { gte: addTime(clock.now(), -7 * DAY) } },
    });
    if (count === 0) return null;
    const text: [string, string] = [
      `${countOf(count, 'webhook notice')} not delivered`,
      `${count} 条 Webhook 通知未送达`,
    ];
    return { severity: 'WARNING', count, text, path: '/webhook-deliveries?f.state=FAILED' };
  },
};
