import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { WebhookDeliveryArgs } from './input-types';
import { findDelivery, listDeliveries, toDeliveryView } from './read-webhooks';
import { KEPT } from './retention';
import { WebhookDeliveryConnection, WebhookDeliveryView } from './types';
import { cancelDelivery, retryDelivery } from './write-webhooks';

@Resolver()
export class WebhookDeliveryResolver {
  @Query(() => WebhookDeliveryConnection, { description: 'Newest first.' })
  @Requires('owner')
  @Label('Deliveries', '投递记录')
  @Help(`How each notice fared. Kept for ${KEPT.days} days.`, `每条通知的投递结果，保留 ${KEPT.days} 天。`)
  @Resource({
    icon: 'send',
    title: 'text',
    columns: ['text', 'webhookId', 'state', 'tries', 'failure', 'status', 'createdAt'],
    detail: 'webhookDelivery',
  })
  webhookDeliveries(@Args(() => WebhookDeliveryArgs) args: WebhookDeliveryArgs, @Ctx() { services }: Context) {
    return listDeliveries(services.db.client, args);
  }

  @Query(() => WebhookDeliveryView, { nullable: true })
  @Requires('owner')
  webhookDelivery(@IdArg() id: string, @Ctx() { services }: Context) {
    return findDelivery(services.db.client, id);
  }

  @Mutation(() => WebhookDeliveryView)
  @Requires('owner')
  @Label('Retry now', '立即重试')
  @Help("Sends it to the webhook's present address.", '发送到该 Webhook 当前的地址。')
  @Action({ on: 'WebhookDelivery', target: 'id', when: 'retryable', bulk: true, icon: 'refresh-cw' })
  retryWebhookDelivery(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run(async (command) => toDeliveryView(await retryDelivery(command, id)));
  }

  @Mutation(() => WebhookDeliveryView)
  @Requires('owner')
  @Label('Cancel sending', '取消发送')
  @Help('The notice is not sent, unless someone retries it.', '此通知不会发出，除非之后重试。')
  @Action({ on: 'WebhookDelivery', target: 'id', when: 'cancellable', bulk: true, icon: 'ban' })
  cancelWebhookDelivery(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run(async (command) => toDeliveryView(await cancelDelivery(command, id)));
  }
}
