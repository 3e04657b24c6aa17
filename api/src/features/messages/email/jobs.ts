import { JOB_STATES, statesAmong, type JobSource, type JobState } from '../../../core/background';
import type { EmailState } from '../../../core/database';
import { labelled } from '../../../core/messages';
import { FAILURE_LABELS } from './delivery-types';
import { redeliverEmail } from './send-email';

const STATES: Record<EmailState, JobState> = { ...JOB_STATES, SENT: 'DONE', CANCELLED: 'DONE' };

export const emailJobs: JobSource = {
  kind: 'email',
  label: ['Email', '电子邮件'],
  permission: 'messages.read',
  async list(reader, { states, limit }) {
    const emails = await reader.emailDelivery.findMany({
      where: { state: { in: statesAmong(STATES, states), not: 'CANCELLED' } },
      orderBy: { sequence: 'desc' },
      take: limit,
      omit: { body: true },
    });
    return emails.map(({ id, maskedSubject, state, tries, failure, createdAt, queuedAt, sentAt, dueAt }) => ({
      id,
      title: maskedSubject,
      state: STATES[state],
      attempts: tries,
      error: failure && labelled(FAILURE_LABELS[failure]),
      createdAt,
      updatedAt: sentAt ?? queuedAt,
      dueAt: state === 'RETRYING' ? dueAt : null,
      path: `/email-deliveries/${id}`,
    }));
  },
  retry: { permission: 'email.send', run: (command, id, services) => redeliverEmail(command, services, id) },
};
