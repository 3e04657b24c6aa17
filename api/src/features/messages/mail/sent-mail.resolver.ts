import { Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { isOnHold } from '../../../core/background';
import { Prisma, type Mail } from '../../../core/database';
import { IdArg } from '../../../graphql/arguments';
import { mapConnection, PageArgs } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { Help, Label, Reference, Requires, Resource, Widget } from '../../../graphql/directives/decorators';
import { textFor } from '../../shared/translations';
import { MailConnection, MailListArgs, MailState, MailView, PlayerMailConnection } from './admin-types';
import type { FrozenSegment } from './audience';
import { everSentTo, pageOfMail } from './inbox';
import { countMarked, countRecipients, listMail, soleRecipient, stateOf } from './sent-mail';

@Resolver(() => MailView)
export class SentMailResolver {
  @Query(() => MailConnection, { description: 'Newest first.' })
  @Requires('messages.read')
  @Label('In-game mail', '游戏内邮件')
  @Help("Messages and gifts in players' inboxes.", '发送到玩家收件箱的消息和礼物。')
  @Resource({
    group: 'messages',
    icon: 'inbox',
    title: 'title',
    columns: ['title', 'state', 'audience', 'reward', 'sendAt', 'senderName'],
    detail: 'mail',
  })
  mails(@Args(() => MailListArgs) args: MailListArgs, @Ctx() { services }: Context) {
    return listMail(services.db.client, args);
  }

  @Query(() => MailView, { nullable: true })
  @Requires('messages.read')
  mail(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.mail.findUnique({ where: { id } });
  }

  @Query(() => PlayerMailConnection, { description: 'Everything that one player has been sent, newest first.' })
  @Requires('players.read')
  async playerMail(
    @IdArg('accountId') accountId: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services: { db, clock }, caller }: Context,
  ) {
    const sent = Prisma.sql`${everSentTo({ reader: db.client, accountId, now: clock.now() })} WHERE true`;
    return mapConnection(await pageOfMail(db.client, sent, page), (mail) => ({
      ...mail,
      ...textFor(mail, caller.header('accept-language')),
    }));
  }

  @FieldResolver(() => MailState)
  @Label('State', '状态')
  @Widget('mailState')
  async state(@Root() mail: Mail, @Ctx() { services }: Context) {
    return stateOf(mail, services.clock.now(), await isOnHold(services));
  }

  @FieldResolver(() => ID, { nullable: true, description: 'Whom it is for, when it was written to one named player.' })
  @Requires('players.read')
  @Label('Player', '玩家')
  @Reference('Account')
  accountId(@Root() mail: Mail, @Ctx() { services }: Context) {
    return soleRecipient(services.db.client, mail);
  }

  @FieldResolver(() => String, { nullable: true, description: 'As it was called when the mail was written.' })
  @Label('Name of the segment', '分群名称')
  segmentName(@Root() { segment }: Mail) {
    return (segment as FrozenSegment | null)?.name;
  }

  @FieldResolver(() => Int, { description: 'Those whom it has reached so far.' })
  @Label('Recipients', '收件人数')
  recipientCount(@Root() mail: Mail, @Ctx() { services: { db, clock } }: Context) {
    return countRecipients(db.client, mail, clock.now());
  }

  @FieldResolver(() => Int)
  @Label('Read', '已读')
  readCount(@Root() mail: Mail, @Ctx() { services }: Context) {
    return countMarked(services.db.client, mail, 'readAt');
  }

  @FieldResolver(() => Int)
  @Label('Claimed', '已领取')
  claimedCount(@Root() mail: Mail, @Ctx() { services }: Context) {
    return countMarked(services.db.client, mail, 'claimedAt');
  }
}
