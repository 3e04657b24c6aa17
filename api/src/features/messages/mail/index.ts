import { SECOND } from '../../../core/clock';
import type { Feature } from '../../../hooks/feature';
import { mailCalendar } from './calendar';
import { deliverDueMail } from './delivery';
import { InboxResolver } from './game.resolver';
import { attachmentsInMail } from './held-checks';
import { mailJobs, stalledMail } from './jobs';
import { nameListRoute } from './list-route';
import { pruneNotices } from './notices';
import { mailData } from './player-data';
import { pruneReceipts } from './retention';
import { MailSendingResolver } from './sending.resolver';
import { SentMailResolver } from './sent-mail.resolver';
import { mailLinks } from './player-links';

export { MailView } from './admin-types';
export { compensationFor } from './earlier-gift';
export { addRecipients, openMail } from './open-mail';
export { sendNotice, type NoticeText } from './notices';
export { payOrMail } from './pay-or-mail';

export const mail: Feature = {
  playerLinks: mailLinks,
  publishChecks: attachmentsInMail,
  adminResolvers: [SentMailResolver, MailSendingResolver],
  gameResolvers: [InboxResolver],
  routes: [nameListRoute],
  calendar: mailCalendar,
  background: [
    {
      name: 'mail',
      every: SECOND,
      run: deliverDueMail,
      jobs: mailJobs,
      outgoing: {
        label: ['In-game mail', '游戏内邮件'],
        path: '/mails',
        countWaiting: (reader) => reader.mail.count({ where: { finishedAt: null } }),
      },
    },
    { name: 'expired notices', run: pruneNotices },
    { name: 'old mail receipts', run: pruneReceipts },
  ],
  attention: [stalledMail],
  playerData: mailData,
};
