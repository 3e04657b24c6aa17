import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, OptionalSecretArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player, Public, Ungated } from '../../../graphql/directives/decorators';
import { ConfirmingPasswordArg, DEVICE, PlayerSession } from '../accounts';
import { linkOwnIdentity } from './link';
import { createNonce } from './providers/nonces';
import { providersOf } from './providers/providers';
import { signInWithIdentity } from './sign-in';
import { PlayerIdentity, ProofArgs, SignInNonce } from './types';
import { unlinkOwnIdentity } from './unlink';

@Resolver()
export class OwnIdentityResolver {
  @Query(() => [String], { description: 'Those that are switched on, such as "apple", "google" and "wechat".' })
  @Public()
  @Ungated()
  identityProviders(@Ctx() { services }: Context) {
    return providersOf(services).names;
  }

  @Query(() => [PlayerIdentity], { description: 'Oldest first, without devices.' })
  @Player()
  myIdentities(@Ctx() { services, actor }: Context) {
    return services.db.client.identity.findMany({
      where: { accountId: actor.id, provider: { not: DEVICE } },
      orderBy: [{ createdAt: 'asc' }, { provider: 'asc' }],
    });
  }

  @Mutation(() => SignInNonce, { description: 'Good for one sign-in or link, within 15 minutes.' })
  @Public()
  @Ungated()
  createSignInNonce(@Ctx() { services }: Context) {
    return createNonce(services);
  }

  @Mutation(() => PlayerSession, { description: 'The account that the identity is linked to.' })
  @Public()
  @Ungated()
  signInWithIdentity(
    @Args(() => ProofArgs) proof: ProofArgs,
    @Arg('createAccount', () => Boolean, {
      defaultValue: true,
      description: 'With false, an identity that has no account answers NOT_FOUND.',
    })
    mayCreate: boolean,
    @Ctx() context: MutationContext,
  ) {
    return signInWithIdentity(context, proof, mayCreate);
  }

  @Mutation(() => PlayerIdentity, { description: "Another account's answers CONFLICT, with that `account`." })
  @Player()
  linkIdentity(
    @Args(() => ProofArgs) proof: ProofArgs,
    @ConfirmingPasswordArg() password: string | null | undefined,
    @Ctx() context: MutationContext,
  ) {
    return linkOwnIdentity(context, proof, password);
  }

  @Mutation(() => PlayerSession, { description: 'Voids every earlier token and returns a new one.' })
  @Player()
  unlinkIdentity(
    @IdArg() id: string,
    @OptionalSecretArg('deviceSecret', 'Shows that this device remains as a way in.') device: string | null | undefined,
    @Ctx() context: MutationContext,
  ) {
    return unlinkOwnIdentity(context, id, device);
  }
}
