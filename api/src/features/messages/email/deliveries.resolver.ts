import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import { previewEmail } from './compose';
import { EmailDeliveryConnection, EmailDeliveryListArgs, EmailDeliveryView } from './delivery-types';
import { findDelivery, listDeliveries, requireDelivery } from './read-deliveries';
import { RETENTION_DAYS } from './retention';
import { cancelEmail, redeliverEmail, sendEmail, sendEmailAgain } from './send-email';
import { EmailContentInput, EmailPreview, EmailSetup, SendEmailInput } from './sending-types';

@Resolver(() => EmailDeliveryView)
export class EmailDeliveryResolver {
  @Query(() => EmailDeliveryConnection, {
    description: 'Newest first. `search` takes part of a subject or, with personal.read, of an address.',
  })
  @Requires('messages.read')
  @Label('Emails', '电子邮件')
  @Help(
    `What was sent to mailboxes outside the game, and how it fared. Kept for ${RETENTION_DAYS} days.`,
    `发往游戏外邮箱的邮件及其投递结果，保留 ${RETENTION_DAYS} 天。`,
  )
  @Resource({
    group: 'messages',
    icon: 'send',
    title: 'subject',
    columns: ['subject', 'playerName', 'address', 'state', 'tries', 'failure', 'createdAt'],
    detail: 'emailDelivery',
  })
  emailDeliveries(@Args(() => EmailDeliveryListArgs) args: EmailDeliveryListArgs, @Ctx() context: Context) {
    return listDeliveries(context, args);
  }

  @Query(() => EmailDeliveryView, { nullable: true })
  @Requires('messages.read')
  emailDelivery(@IdArg() id: string, @Ctx() context: Context) {
    return findDelivery(context, id);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Also for a caller who may not look players up.' })
  @Label('Recipient', '收件玩家')
  async playerName(@Root() { accountId: id }: EmailDeliveryView, @Ctx() { services, actor }: Context) {
    const player =
      id &&
      (await services.db.client.account.findUnique({ where: { id }, select: { username: true, supportCode: true } }));
    if (!player) return null;
    const isShown =
      player.username !== null && (actor.permissions.has('personal.read') || !player.username.includes('@'));
    return isShown ? player.username : `#${player.supportCode}`;
  }

  @Query(() => EmailSetup)
  @Requires('signedIn')
  emailSetup(@Ctx() { services }: Context): EmailSetup {
    return { configured: Boolean(services.smtp), from: services.config.smtpFrom };
  }

  @Query(() => EmailPreview, { description: 'A variable without a value is shown as it is written.' })
  @Requires('email.send')
  previewEmail(@Arg('input', () => EmailContentInput) input: EmailContentInput, @Ctx() { services }: Context) {
    return previewEmail(services.db.client, input);
  }

  @Mutation(() => EmailDeliveryView, { description: 'Queues an email. Its record says how it fares.' })
  @Requires('email.send')
  @Label('Send email', '发送电子邮件')
  async sendEmail(@Arg('input', () => SendEmailInput) input: SendEmailInput, @Ctx() context: MutationContext) {
    return requireDelivery(context, await context.run((command) => sendEmail(command, context.services, input)));
  }

  @Mutation(() => EmailDeliveryView, { description: 'Refused for an email that has been sent.' })
  @Requires('email.send')
  @Label('Redeliver', '重新投递')
  @Help(
    'Sends it again now. An email written to a player goes to the address that they have today.',
    '立即重新发送。写给玩家的邮件将发往其当前的邮箱。',
  )
  @Action({ on: 'EmailDelivery', target: 'id', when: 'redeliverable', bulk: true, icon: 'refresh-cw' })
  @Shows({ fields: ['sentAt'] })
  async redeliverEmail(@IdArg() id: string, @Ctx() context: MutationContext) {
    return requireDelivery(context, await context.run((command) => redeliverEmail(command, context.services, id)));
  }

  @Mutation(() => EmailDeliveryView)
  @Requires('email.send')
  @Label('Send another copy', '再发一份')
  @Help(
    'This email has been sent. The recipient gets it a second time, a player at the address that they have today.',
    '此邮件已经发出。收件人将再收到一份，写给玩家的邮件将发往其当前的邮箱。',
  )
  @Action({ on: 'EmailDelivery', target: 'id', when: 'repeatable', icon: 'copy' })
  @Shows({ fields: ['sentAt'] })
  async sendEmailAgain(@IdArg() id: string, @Ctx() context: MutationContext) {
    return requireDelivery(context, await context.run((command) => sendEmailAgain(command, context.services, id)));
  }

  @Mutation(() => EmailDeliveryView)
  @Requires('email.send')
  @Label('Cancel sending', '取消发送')
  @Help('It is not sent, unless someone redelivers it.', '此邮件不会发出，除非之后重新投递。')
  @Action({ on: 'EmailDelivery', target: 'id', when: 'cancellable', bulk: true, icon: 'ban' })
  @Shows({ fields: ['sentAt'] })
  async cancelEmail(@IdArg() id: string, @Ctx() context: MutationContext) {
    return requireDelivery(context, await context.run((command) => cancelEmail(command, id)));
  }
}
