import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import { SearchArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { CreateWebhookInput, UpdateWebhookInput } from './input-types';
import { findWebhook, lastStateOf, listWebhooks, toDeliveryView } from './read-webhooks';
import { WebhookConnection, WebhookDeliveryView, WebhookView, WebhookWithSecret } from './types';
import { createWebhook, deleteWebhook, replaceSecret, testWebhook, updateWebhook } from './write-webhooks';

@Resolver(() => WebhookView)
export class WebhookResolver {
  @Query(() => WebhookConnection, { description: 'Newest first.' })
  @Requires('owner')
  @Label('Webhooks', 'Webhook')
  @Help(
    'Tell Slack, Discord or your own server of publishes, rollbacks, approval requests and failed jobs.',
    '将发布、回滚、审批请求和任务失败通知到 Slack、Discord 或自有服务器。',
  )
  @Resource({
    group: 'team',
    icon: 'bell',
    title: 'name',
    columns: ['name', 'kinds', 'enabled', 'lastState', 'createdAt'],
    detail: 'webhook',
  })
  webhooks(@Args(() => SearchArgs) args: SearchArgs, @Ctx() { services }: Context) {
    return listWebhooks(services.db.client, args);
  }

  @Query(() => WebhookView, { nullable: true })
  @Requires('owner')
  webhook(@IdArg() id: string, @Ctx() { services }: Context) {
    return findWebhook(services.db.client, id);
  }

  @FieldResolver()
  lastState(@Root() { id }: WebhookView, @Ctx() { services }: Context) {
    return lastStateOf(services.db.client, id);
  }

  @Mutation(() => WebhookWithSecret)
  @Requires('owner')
  @Label('Add webhook', '添加 Webhook')
  @Action({ on: 'Webhook', icon: 'plus' })
  createWebhook(@Arg('input', () => CreateWebhookInput) input: CreateWebhookInput, @Ctx() context: MutationContext) {
    return context.run((command) => createWebhook(command, context.services.keys, input));
  }

  @Mutation(() => WebhookDeliveryView, { description: 'Queues a test. Its delivery says how it fares.' })
  @Requires('owner')
  @Label('Send a test', '发送测试')
  @Help('Posts one short message. Its outcome appears under Deliveries.', '发送一条简短消息，结果会显示在投递记录中。')
  @Action({ on: 'Webhook', target: 'id', icon: 'send' })
  testWebhook(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run(async (command) => toDeliveryView(await testWebhook(command, id)));
  }

  @Mutation(() => WebhookView)
  @Requires('owner')
  @Label('Edit webhook', '编辑 Webhook')
  @Action({ on: 'Webhook', target: 'id', prefill: true, icon: 'pencil' })
  updateWebhook(
    @IdArg() id: string,
    @Arg('input', () => UpdateWebhookInput) input: UpdateWebhookInput,
    @Ctx() { run, services }: MutationContext,
  ) {
    return run((command) => updateWebhook(command, services.keys, id, input));
  }

  @Mutation(() => Boolean)
  @Requires('owner')
  @Label('Delete webhook', '删除 Webhook')
  @Help('Its address, its log and its unsent notices go with it.', '其地址、投递记录和未发送的通知将一并删除。')
  @Action({ on: 'Webhook', target: 'id', danger: true, icon: 'trash-2' })
  deleteWebhook(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => deleteWebhook(command, id));
  }

  @Mutation(() => WebhookWithSecret)
  @Requires('owner')
  @Label('Replace signing secret', '更换签名密钥')
  @Help(
    'A receiver that checks signatures refuses every notice until it has the new secret.',
    '校验签名的接收方在换用新密钥前会拒绝所有通知。',
  )
  @Action({ on: 'Webhook', target: 'id', icon: 'key-round' })
  replaceWebhookSecret(@IdArg() id: string, @Ctx() { run, services }: MutationContext) {
    return run((command) => replaceSecret(command, services.keys, id));
  }
}
