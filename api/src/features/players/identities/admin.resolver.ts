import { Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires } from '../../../graphql/directives/decorators';
import { AccountView, DEVICE, ProviderArg, SubjectArg } from '../accounts';
import { linkCheckedIdentity } from './link';

/** For the studio's own game server, with an API key. */
@Resolver()
export class CheckedIdentityResolver {
  @Query(() => ID, { nullable: true, description: 'Unlike `issuePlayerToken`, it creates no account.' })
  @Requires('players.tokens')
  async accountIdOfIdentity(
    @ProviderArg() provider: string,
    @SubjectArg() subject: string,
    @Ctx() { services }: Context,
  ) {
    if (provider === DEVICE) return null;
    const where = { provider_subject: { provider, subject } };
    return (await services.db.client.identity.findUnique({ where }))?.accountId;
  }

  @Mutation(() => AccountView, {
    description:
      "Whoever holds the identity can then sign in as this player. Another account's answers CONFLICT, with that `account`.",
  })
  @Requires('players.link')
  @Label('Link identity', '绑定第三方身份')
  linkIdentity(
    @IdArg('accountId') id: string,
    @ProviderArg() provider: string,
    @SubjectArg() subject: string,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => linkCheckedIdentity(command, id, { provider, subject }));
  }
}
