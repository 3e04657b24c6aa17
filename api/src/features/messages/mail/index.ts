import { SECOND } from '../../../core/clock';
import { unlessHeld } from '../../../core/hold';
import type { Feature } from '../../../hooks/feature';
import { mailCalendar } from './calendar';
import { deliverDueMail } from './delivery';
import { InboxResolver } from './game.resolver';
import { pruneNotices } from './notices';
import { attachmentsInMail } from './held-checks';
import { mailJobs, stalledMail } from './jobs';
import { mailData } from './player-data';
import { pruneReceipts } from './retention';
import { MailSendingResolver } from './sending.resolver';
import { SentMailResolver } from './sent-mail.resolver';

export { addRecipients, openMail } from './open-mail';
export { sendNotice, type NoticeText } from './notices';
export { payOrMail } from './pay-or-mail';

export const mail: Feature = {
  publishChecks: attachmentsInMail,
  adminResolvers: [SentMailResolver, MailSendingResolver],
  gameResolvers: [InboxResolver],
  calendar: mailCalendar,
  outgoing: {
    label: ['In-game mail', '游戏内邮件'],
    countWaiting: (reader) => reader.mail.count({ where: { finishedAt: null } }),
  },
  jobs: [mailJobs],
  attention: [stalledMail],
  playerData: mailData,
  start(services) {
    services.housekeeping.add(
      'mail',
      unlessHeld(services, (stopping) => deliverDueMail(services, stopping)),
      SECOND,
    );
    services.housekeeping.add('expired notices', () => pruneNotices(services));
    services.housekeeping.add('old mail receipts', () => pruneReceipts(services));
  },
};
