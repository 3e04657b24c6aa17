import { ownersIn } from '../../../core/command';
import type { Feature } from '../../../hooks/feature';
import { failedEmail } from './attention';
import { EmailDeliveryResolver } from './deliveries.resolver';
import { sendEmails } from './outbox';
import { emailData } from './player-data';
import { oldEmails } from './retention';
import { openSmtp } from './smtp';
import { EmailTemplateResolver } from './templates.resolver';

export const email: Feature = {
  playerLinks: { playersOf: ownersIn('EmailDelivery') },
  adminResolvers: [EmailDeliveryResolver, EmailTemplateResolver],
  background: [sendEmails, oldEmails],
  playerData: emailData,
  attention: [failedEmail],
  async start(services) {
    const { smtpUrl, smtpFrom } = services.config;
    if (smtpUrl) services.smtp = await openSmtp(smtpUrl, smtpFrom);
  },
};
