import type { Feature } from '../../../hooks/feature';
import { failedEmail } from './attention';
import { EmailDeliveryResolver } from './deliveries.resolver';
import { emailJobs } from './jobs';
import { openOutbox } from './outbox';
import { emailData } from './player-data';
import { pruneDeliveries } from './retention';
import { EmailTemplateResolver } from './templates.resolver';

export const email: Feature = {
  adminResolvers: [EmailDeliveryResolver, EmailTemplateResolver],
  outgoing: {
    label: ['Emails', '电子邮件'],
    countWaiting: (reader) => reader.emailDelivery.count({ where: { dueAt: { not: null } } }),
  },
  jobs: [emailJobs],
  playerData: emailData,
  attention: [failedEmail],
  async start(services) {
    const { smtpUrl } = services.config;
    if (smtpUrl) services.outbox = await openOutbox(services, smtpUrl);
    services.housekeeping.add('old emails', () => pruneDeliveries(services));
  },
};
