import type { Feature } from '../../../hooks/feature';
import { sendNotices } from './deliver';
import { WebhookDeliveryResolver } from './deliveries.resolver';
import { undeliveredNotices } from './jobs';
import { noticeData } from './player-data';
import { oldDeliveries } from './retention';
import { WebhookResolver } from './webhooks.resolver';

export { notifyTeam, notifyTeamHourly, type Notice } from './notify-team';

export const webhooks: Feature = {
  adminResolvers: [WebhookResolver, WebhookDeliveryResolver],
  background: [sendNotices, oldDeliveries],
  playerData: noticeData,
  attention: [undeliveredNotices],
};
