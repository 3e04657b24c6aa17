import { addTime, MINUTE, SECOND } from '../../../core/clock';
import type { EmailDelivery, Tx } from '../../../core/database';
import { openJobQueue, type JobQueue } from '../../../core/jobs';
import type { Services } from '../../../core/services';
import { notifyTeamHourly } from '../../operations/webhooks';
import { FAILURE_LABELS } from './delivery-types';
import { openSmtp, type Failure, type Transmit } from './smtp';
import { isFinal } from './smtp-failure';

export const MAX_TRIES = 10;
const FIRST_DELAY = MINUTE;
/** Well beyond the longest try. */
const LOST_AFTER = 5 * MINUTE;

export type Outbox = JobQueue<{ id: string }>;

declare module '../../../core/services' {
  interface Services {
    /** Missing without SMTP_URL. */
    outbox?: Outbox;
  }
}

/** The columns of a delivery whose job is being added. */
export const queued = (now: Date) => ({ state: 'QUEUED' as const, dueAt: addTime(now, LOST_AFTER) });

function outcomeOf({ triesLeft }: EmailDelivery, failed: Failure | null, now: Date) {
  if (!failed) return { state: 'SENT' as const, sentAt: now, dueAt: null, failure: null, failureDetail: null };
  if (isFinal(failed.failure) || triesLeft <= 0) return { ...failed, state: 'FAILED' as const, dueAt: null };
  const delay = FIRST_DELAY * 2 ** (MAX_TRIES - triesLeft - 1);
  return { ...failed, state: 'RETRYING' as const, dueAt: addTime(now, delay) };
}

/** Does nothing if the delivery has been erased, or this try has been given up for lost. */
async function endTry(tx: Tx, delivery: EmailDelivery, failed: Failure | null, now: Date): Promise<void> {
  const { id, tries } = delivery;
  const data = outcomeOf(delivery, failed, now);
  const { count } = await tx.emailDelivery.updateMany({ where: { id, tries, state: 'SENDING' }, data });
  if (count === 0 || data.state !== 'FAILED') return;
  const text = `An email could not be delivered (${FAILURE_LABELS[data.failure][0]}). Others that fail this way within the hour are not announced.`;
  await notifyTeamHourly({ tx, now }, { kind: 'JOB_FAILED', text, path: '/jobs?f.kind=email&f.state=FAILED' });
}

/** Of several jobs for one delivery, only the one that takes it out of the queue sends it. */
async function deliver({ db, clock }: Services, transmit: Transmit, id: string, stopping: AbortSignal): Promise<void> {
  const [delivery] = await db.client.emailDelivery.updateManyAndReturn({
    where: { id, state: 'QUEUED' },
    data: { ...queued(clock.now()), state: 'SENDING', tries: { increment: 1 }, triesLeft: { decrement: 1 } },
  });
  if (!delivery) return;
  const failed = await transmit(delivery, stopping);
  await db.transaction((tx) => endTry(tx, delivery, failed, clock.now()));
}

/** Queues the retries whose time has come, and picks up what a crash left behind. */
async function queueDue({ db, clock }: Services, outbox: Outbox): Promise<void> {
  const now = clock.now();
  const isDue = { dueAt: { lte: now } };
  for (const delivery of await db.client.emailDelivery.findMany({ where: isDue, take: 200 })) {
    const { id, state } = delivery;
    await db.transaction(async (tx) => {
      if (state === 'SENDING') return endTry(tx, delivery, { failure: 'INTERRUPTED', failureDetail: null }, now);
      const { count } = await tx.emailDelivery.updateMany({ where: { id, state, ...isDue }, data: queued(now) });
      if (count > 0) await outbox.add(tx, { id });
    });
  }
}

export async function openOutbox(services: Services, smtpUrl: string): Promise<Outbox> {
  const transmit = await openSmtp(smtpUrl, services.config.smtpFrom);
  const outbox: Outbox = await openJobQueue(services, 'email', ({ id }, stopping) =>
    deliver(services, transmit, id, stopping),
  );
  services.housekeeping.add('email retries', () => queueDue(services, outbox), 5 * SECOND);
  return outbox;
}
