import { SECOND } from '../../core/clock';
import type { Feature } from '../feature';
import { mailCalendar } from './calendar';
import { deliverDueMail } from './delivery';
import { InboxResolver } from './game.resolver';
import { pruneNotices } from './notices';
import { attachmentsInMail } from './held-checks';
import { mailData } from './player-data';
import { MailSendingResolver } from './sending.resolver';
import { SentMailResolver } from './sent-mail.resolver';

export { sendNotice, type NoticeText } from './notices';

export const mail: Feature = {
  publishChecks: attachmentsInMail,
  adminResolvers: [SentMailResolver, MailSendingResolver],
  gameResolvers: [InboxResolver],
  calendar: mailCalendar,
  playerData: mailData,
  start(services) {
    services.housekeeping.add('mail', (stopping) => deliverDueMail(services, stopping), SECOND);
    services.housekeeping.add('expired notices', () => pruneNotices(services));
  },
};
