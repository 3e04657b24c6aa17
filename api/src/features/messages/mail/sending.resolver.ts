import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, ReasonArg, TextArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Shows } from '../../../graphql/directives/decorators';
import { MailPreview, MailView } from './admin-types';
import { SendMailInput } from './input-types';
import { previewMail } from './plan-mail';
import { recallMail } from './recall-mail';
import { sendMail, sendTestMail } from './send-mail';

const MailArg = () => Arg('input', () => SendMailInput);

@Resolver()
export class MailSendingResolver {
  @Query(() => MailPreview, { description: 'What sending would do. It makes the same checks.' })
  @Requires('messages.write')
  previewMail(@MailArg() input: SendMailInput, @Ctx() context: Context) {
    const { db, clock } = context.services;
    return previewMail({ ...context, tx: db.client, now: clock.now() }, input);
  }

  @Mutation(() => MailView)
  @Requires('messages.write')
  @Label('Send mail', '发送邮件')
  @Shows({ own: ['recipientCount', 'held'] })
  sendMail(@MailArg() input: SendMailInput, @IdArg('requestId') _requestId: string, @Ctx() { run }: MutationContext) {
    return run((command) => sendMail(command, input));
  }

  @Mutation(() => MailView, { description: 'Sends it now to one id, username or support code, with real attachments.' })
  @Requires('messages.write')
  @Label('Send test mail', '发送测试邮件')
  sendTestMail(@MailArg() input: SendMailInput, @TextArg('player') player: string, @Ctx() { run }: MutationContext) {
    return run((command) => sendTestMail(command, input, player));
  }

  @Mutation(() => MailView)
  @Requires('messages.write')
  @Label('Recall', '撤回邮件')
  @Help(
    'It has reached {recipientCount} and {claimedCount} have claimed it. They keep what they got; it leaves every other inbox.',
    '已送达 {recipientCount} 人，其中 {claimedCount} 人已领取。已领取的奖励不受影响，其余收件箱中的该邮件将被移除。',
  )
  @Action({ on: 'Mail', target: 'id', when: '!recalledAt', danger: true, icon: 'undo-2' })
  @Shows({ ignores: ['recipientCount', 'claimedCount'] })
  recallMail(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => recallMail(command, id));
  }
}
