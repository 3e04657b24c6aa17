import { addTime, SECOND } from '../../../core/clock';
import { safeMessage } from '../../../core/log-errors';
import type { Services } from '../../../core/services';
import { truncate } from '../../../core/text';
import { notifyTeam } from '../../operations/webhooks';

export const MAX_FAILED_TRIES = 5;
const FIRST_DELAY = 10 * SECOND;

export const NO_FAILURE = { failedTries: 0, failure: null, failedAt: null, retryAt: null };

/** Sets the mail aside, for a while or until someone retries it, so that it holds up no other. */
export function recordFailedStep({ db, clock, log }: Services, id: string, error: unknown): Promise<void> {
  log.warn({ err: error, mailId: id }, "A step of a mail's delivery failed");
  const now = clock.now();
  return db.transaction(async (tx) => {
    const data = { failedTries: { increment: 1 }, failure: truncate(safeMessage(error), 500), failedAt: now };
    const [mail] = await tx.mail.updateManyAndReturn({ where: { id, finishedAt: null }, data });
    if (!mail) return;
    const { failedTries, deliveredCount, plannedCount } = mail;
    const retryAt = failedTries < MAX_FAILED_TRIES ? addTime(now, FIRST_DELAY * 2 ** (failedTries - 1)) : null;
    await tx.mail.updateMany({ where: { id }, data: { retryAt } });
    if (failedTries !== MAX_FAILED_TRIES) return;
    const reached = mail.audience === 'EVERYONE' ? '' : ` after reaching ${deliveredCount} of ${plannedCount} players`;
    const text = `The delivery of an in-game mail stopped${reached}. It can be retried from the jobs page.`;
    await notifyTeam({ tx, now }, { kind: 'JOB_FAILED', text, path: '/jobs?f.kind=mail&f.state=FAILED' });
  });
}
