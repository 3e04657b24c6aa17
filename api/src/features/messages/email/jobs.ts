import { JOB_STATES, statesAmong, type JobSource, type JobState } from '../../../core/background';
import type { EmailState } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { FAILURE_LABELS } from './delivery-types';
import { redeliverEmail } from './send-email';

const STATES: Record<EmailState, JobState> = { ...JOB_STATES, SENT: 'DONE' };

export const emailJobs: JobSource = {
  kind: 'email',
  label: ['Email', '电子邮件'],
  permission: 'messages.read',
  async list(reader, { states, limit }) {
    const emails = await reader.emailDelivery.findMany({
      where: { state: { in: statesAmong(STATES, states) } },
      orderBy: { sequence: 'desc' },
      take: limit,
      omit: { body: true },
    });
    return emails.map(({ id, maskedSubject, state, tries, failure, createdAt, queuedAt, sentAt, dueAt }) => ({
      id,
      title: maskedSubject,
      state: STATES[state],
      attempts: tries,
      error: failure && FAILURE_LABELS[failure][0],
      createdAt,
      updatedAt: sentAt ?? queuedAt,
      dueAt: state === 'RETRYING' ? dueAt : null,
      path: `/email-deliveries/${id}`,
    }));
  },
  retry: {
    permission: 'email.send',
    async run(command, id, services) {
      if ((await command.tx.emailDelivery.count({ where: { id, state: 'SENT' } })) > 0) {
        throw new Refusal('CONFLICT', say('emailSent'));
      }
      return redeliverEmail(command, services, id);
    },
  },
};
