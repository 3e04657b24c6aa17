import type { Feature } from '../../../hooks/feature';
import { failedEmail } from './attention';
import { EmailDeliveryResolver } from './deliveries.resolver';
import { sendEmails } from './outbox';
import { emailData } from './player-data';
import { oldEmails } from './retention';
import { openSmtp } from './smtp';
import { EmailTemplateResolver } from './templates.resolver';

export const email: Feature = {
  adminResolvers: [EmailDeliveryResolver, EmailTemplateResolver],
  background: [sendEmails, oldEmails],
  playerData: emailData,
  attention: [failedEmail],
  async start(services) {
    const { smtpUrl, smtpFrom } = services.config;
    if (smtpUrl) services.smtp = await openSmtp(smtpUrl, smtpFrom);
  },
};
