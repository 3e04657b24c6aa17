import type { ConsoleFeature } from '../../../console';
import { ButtonLink } from '../../../ui';
import { BodyInput } from './body-input';
import { ComposePage } from './compose-page';
import { DeliveryPage } from './delivery-page';
import { useEmailText } from './messages';
import { COMPOSE_PATH } from './paths';
import { PlayerEmails } from './player-emails';
import { SetupNotice } from './setup';
import { TemplatePage } from './template-page';

function WriteButton() {
  const t = useEmailText();
  return (
    <ButtonLink to={COMPOSE_PATH} variant="primary" icon="pencil">
      {t('write')}
    </ButtonLink>
  );
}

export default {
  pages: [{ path: COMPOSE_PATH, permission: 'email.send', component: ComposePage }],
  detailPages: { EmailDelivery: DeliveryPage, EmailTemplate: TemplatePage },
  widgets: { emailBody: { Input: BodyInput, layout: 'wide' } },
  slots: [
    { type: 'EmailDelivery', place: 'list', component: SetupNotice },
    { type: 'EmailDelivery', place: 'listActions', permission: 'email.send', component: WriteButton },
    { type: 'Account', place: 'detail', area: 'side', permission: 'messages.read', component: PlayerEmails },
  ],
} satisfies ConsoleFeature;
