import { listLink, type ConsoleFeature } from '../../../console';
import { BodyInput } from './body-input';
import { ComposePage } from './compose-page';
import { deliveryDetail, templateDetail } from './details';
import { COMPOSE_PATH } from './paths';
import { PlayerEmails } from './player-emails';
import { SetupNotice } from './setup';

export default {
  pages: [{ path: COMPOSE_PATH, permission: 'email.send', component: ComposePage }],
  details: [deliveryDetail, templateDetail],
  widgets: { emailBody: { Input: BodyInput, layout: 'wide' } },
  slots: [
    { type: 'EmailDelivery', place: 'list', component: SetupNotice },
    listLink('EmailDelivery', {
      to: COMPOSE_PATH,
      label: { en: 'Write email', zh: '写邮件' },
      icon: 'pencil',
      permission: 'email.send',
    }),
    {
      type: 'Account',
      place: 'detail',
      area: 'side',
      permission: 'messages.read',
      order: 110,
      component: PlayerEmails,
    },
  ],
} satisfies ConsoleFeature;
