import { lazy } from 'react';
import { listLink, type ConsoleFeature } from '../../../console';
import { PlayerMail } from './player-mail';
import { MailAudienceCell } from './sent/mail-audience';
import { mailDetail } from './sent/mail-detail';
import { MailStateCell } from './sent/mail-state';

export default {
  pages: [
    { path: '/mails/new', permission: 'messages.write', component: lazy(() => import('./compose/compose-page')) },
  ],
  details: [mailDetail],
  slots: [
    listLink('Mail', { to: '/mails/new', label: { en: 'New mail', zh: '新建邮件' }, permission: 'messages.write' }),
    {
      type: 'Account',
      place: 'detail',
      area: { tab: 'mail', label: { en: 'Mail', zh: '邮件' } },
      component: PlayerMail,
    },
  ],
  widgets: {
    mailState: { Cell: MailStateCell, reads: ['isTest'] },
    mailAudience: { Cell: MailAudienceCell, reads: ['segmentName'] },
  },
} satisfies ConsoleFeature;
