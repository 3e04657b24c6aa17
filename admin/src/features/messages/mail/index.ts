import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';
import { NewMailButton } from './new-mail-button';
import { PlayerMail } from './player-mail';
import { MailPage } from './sent/mail-page';
import { MailStateCell } from './sent/mail-state';

export default {
  pages: [
    { path: '/mails/new', permission: 'messages.write', component: lazy(() => import('./compose/compose-page')) },
  ],
  detailPages: { Mail: MailPage },
  slots: [
    { type: 'Mail', place: 'listActions', permission: 'messages.write', component: NewMailButton },
    {
      type: 'Account',
      place: 'detail',
      area: { tab: 'mail', label: { en: 'Mail', zh: '邮件' } },
      component: PlayerMail,
    },
  ],
  widgets: { mailState: { Cell: MailStateCell, reads: ['isTest'] } },
} satisfies ConsoleFeature;
