import { addTime, DAY, HOUR, MINUTE, SECOND } from '../../../core/clock';
import type { Webhook, WebhookDelivery } from '../../../core/database';
import type { Services } from '../../../core/services';
import { bodyOf } from './body';
import { signedHeaders, unsealFor } from './credentials';
import { MAX_TRIES } from './notify-team';
import { post, type Answer } from './post';

const FIRST_DELAY = 30 * SECOND;
const LONGEST_ASKED_WAIT = HOUR;
/** Well beyond the longest try. */
const LOST_AFTER = 2 * MINUTE;
export const KEPT = { days: 30, perWebhook: 1000 };

/** The same request to the same address would get the same answer. */
const isFinal = (status: number | null) => status !== null && status < 500 && ![408, 425, 429].includes(status);

function outcomeOf({ triesLeft }: WebhookDelivery, { failure, status, wait = 0 }: Answer, now: Date) {
  const ending = { failure, status, dueAt: null, updatedAt: now };
  if (!failure) return { ...ending, state: 'DELIVERED' as const };
  if (isFinal(status) || triesLeft <= 0) return { ...ending, state: 'FAILED' as const };
  const delay = Math.max(FIRST_DELAY * 2 ** (MAX_TRIES - triesLeft - 1), Math.min(wait, LONGEST_ASKED_WAIT));
  return { ...ending, state: 'RETRYING' as const, dueAt: addTime(now, delay) };
}

/** Does nothing if this try has been given up for lost. */
async function endTry({ db, clock }: Services, delivery: WebhookDelivery, answer: Answer): Promise<void> {
  const where = { id: delivery.id, tries: delivery.tries, state: 'SENDING' as const };
  await db.client.webhookDelivery.updateMany({ where, data: outcomeOf(delivery, answer, clock.now()) });
}

/** Of several processes that find it due, only the one that changes its state sends it. */
async function tryOnce(services: Services, due: WebhookDelivery & { webhook: Webhook }, stopping: AbortSignal) {
  const { db, clock, keys } = services;
  const { id, state, tries, webhook } = due;
  if (state === 'SENDING') return endTry(services, due, { failure: 'INTERRUPTED', status: null });

  const now = clock.now();
  const [delivery] = await db.client.webhookDelivery.updateManyAndReturn({
    where: { id, state, tries },
    data: { state: 'SENDING', tries: tries + 1, triesLeft: { decrement: 1 }, dueAt: addTime(now, LOST_AFTER) },
  });
  if (!delivery) return;
  const body = bodyOf(delivery, services.adminUrl());
  const headers = signedHeaders(unsealFor(keys, webhook.id, webhook.secret), id, now, body);
  await endTry(
    services,
    delivery,
    await post(unsealFor(keys, webhook.id, webhook.address), { headers, body }, stopping),
  );
}

/** Each round takes the oldest due notice of each webhook, so that a chat reads in order. */
export async function deliverDue(services: Services, stopping: AbortSignal): Promise<void> {
  const { db, clock } = services;
  while (!stopping.aborted) {
    const due = await db.client.webhookDelivery.findMany({
      where: { dueAt: { lte: clock.now() }, OR: [{ webhook: { enabled: true } }, { kind: null }] },
      orderBy: { sequence: 'asc' },
      distinct: 'webhookId',
      include: { webhook: true },
    });
    if (due.length === 0) return;
    const tries = await Promise.allSettled(due.map((delivery) => tryOnce(services, delivery, stopping)));
    const broken = tries.find((result) => result.status === 'rejected');
    if (broken) throw broken.reason;
  }
}

export function pruneDeliveries({ db, clock }: Services): Promise<unknown> {
  return db.client.$executeRaw`
    DELETE FROM "WebhookDelivery" WHERE id IN (
      SELECT id FROM (
        SELECT id, "updatedAt", row_number() OVER (PARTITION BY "webhookId" ORDER BY sequence DESC) AS place
        FROM "WebhookDelivery"
      ) ranked WHERE place > ${KEPT.perWebhook} OR "updatedAt" < ${addTime(clock.now(), -KEPT.days * DAY)})`;
}
