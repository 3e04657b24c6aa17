import { emptyOutbox, type Carrier, type Chore } from '../../../core/background';
import { MINUTE, SECOND } from '../../../core/clock';
import type { EmailDelivery } from '../../../core/database';
import { notifyTeamHourly } from '../../operations/webhooks';
import { FAILURE_LABELS } from './delivery-types';
import { emailJobs } from './jobs';
import type { Transmission, Transmit } from './smtp';
import { isFinal } from './smtp-failure';

const AT_ONCE = 5;

const carrierOver = (transmit: Transmit): Carrier<EmailDelivery, Transmission> => ({
  arrived: 'SENT',
  firstDelay: MINUTE,
  interrupted: { failure: 'INTERRUPTED', failureDetail: null },
  due: (reader, now) =>
    reader.emailDelivery.findMany({ where: { dueAt: { lte: now } }, orderBy: { sequence: 'asc' }, take: AT_ONCE }),
  send: (_services, delivery, stopping) => transmit(delivery, stopping),
  isFinal: ({ failure }) => failure !== null && isFinal(failure),
  async move(tx, { id, state, tries }, progress, ending) {
    const data = { ...progress, ...ending?.result, sentAt: progress.state === 'SENT' ? ending?.now : null };
    const { count } = await tx.emailDelivery.updateMany({ where: { id, state, tries }, data });
    if (count > 0 && progress.state === 'FAILED' && ending?.result.failure) {
      const text = `An email could not be delivered (${FAILURE_LABELS[ending.result.failure][0]}). Others that fail this way within the hour are not announced.`;
      const path = '/jobs?f.kind=email&f.state=FAILED';
      await notifyTeamHourly({ tx, now: ending.now }, { kind: 'JOB_FAILED', text, path });
    }
    return count > 0;
  },
});

export const sendEmails: Chore = {
  name: 'email',
  every: SECOND,
  async run(services, stopping) {
    if (services.smtp) await emptyOutbox(services, carrierOver(services.smtp), stopping);
  },
  jobs: emailJobs,
  outgoing: {
    label: ['Emails', '电子邮件'],
    path: '/email-deliveries',
    countWaiting: (reader) => reader.emailDelivery.count({ where: { dueAt: { not: null } } }),
  },
};
