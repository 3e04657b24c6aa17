import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { MailChannel } from '../../../core/database';
import { IdArg } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { textFor } from '../../shared/translations';
import { withWallets } from '../../economy/wallet';
import { claimAllMail, claimMail } from './claim-mail';
import { ClaimAllResult, MailCount, OwnMail, OwnMailConnection } from './game-types';
import { countByChannel, inboxOf, pageOfMail, type InboxMail, type Mailbox } from './inbox';
import { deleteMail, readMail } from './receipts';

const ChannelArg = () => Arg('channel', () => MailChannel, { nullable: true });
const CharacterArg = () =>
  Arg('characterId', () => ID, {
    nullable: true,
    description: 'Needed when the attachments need a character and there are several.',
  });

const mailboxIn = ({ services: { db, clock }, actor }: Context): Mailbox => ({
  reader: db.client,
  accountId: actor.id,
  now: clock.now(),
});

@Resolver(() => OwnMail)
export class InboxResolver {
  @FieldResolver(() => String, { description: 'In the language of `Accept-Language`, if it was written in that.' })
  title(@Root() mail: InboxMail, @Ctx() { caller }: Context) {
    return textFor(mail, caller.header('accept-language')).title;
  }

  @FieldResolver(() => SafeInt, { description: 'For the character, paid with the attachments.' })
  experience(@Root() mail: InboxMail) {
    return mail.reward?.experience ?? 0;
  }

  @FieldResolver(() => String, { description: 'Plain text.' })
  body(@Root() mail: InboxMail, @Ctx() { caller }: Context) {
    return textFor(mail, caller.header('accept-language')).body;
  }

  @Query(() => OwnMailConnection, { description: 'Newest first.' })
  @Player()
  inbox(@ChannelArg() channel: MailChannel | undefined, @Args(() => PageArgs) page: PageArgs, @Ctx() context: Context) {
    return pageOfMail(context.services.db.client, inboxOf(mailboxIn(context), channel), page);
  }

  @Query(() => [MailCount], { description: 'One for each channel.' })
  @Player()
  mailCounts(@Ctx() context: Context) {
    return countByChannel(mailboxIn(context));
  }

  @Mutation(() => OwnMail)
  @Player()
  markMailRead(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => readMail(command, id));
  }

  @Mutation(() => OwnMail, { description: 'Pays once. Claiming again succeeds and pays nothing.' })
  @Player()
  claimMail(
    @IdArg() id: string,
    @CharacterArg() characterId: string | undefined,
    @Ctx() { run, actor }: MutationContext,
  ) {
    return run((command) => claimMail(command, id, characterId), withWallets(actor.id, characterId));
  }

  @Mutation(() => ClaimAllResult, { description: 'Oldest first.' })
  @Player()
  claimAllMail(
    @ChannelArg() channel: MailChannel | undefined,
    @CharacterArg() characterId: string | undefined,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => claimAllMail(command, channel, characterId));
  }

  @Mutation(() => OwnMail, { description: 'Refused while it has unclaimed attachments.' })
  @Player()
  deleteMail(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => deleteMail(command, id));
  }
}
