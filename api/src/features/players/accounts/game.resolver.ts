import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { usernameKeyOf } from '../../../core/usernames';
import { NewPasswordArg, SecretArg, stack, TextArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Player, Public, Ungated } from '../../../graphql/directives/decorators';
import { setEmail } from './email';
import { PlayerAccount, PlayerSession, toPlayerAccount } from './game-types';
import { signInWithDevice } from './identities';
import { changePassword, signIn } from './passwords';
import { signInWithRecoveryCode } from './recovery';
import { attachUsername, register } from './register';
import { limitSignIn } from './run-sign-in';
import { renewToken, signOut } from './sessions';

const DeviceSecretArg = () => stack(SecretArg('deviceSecret'), Constraint({ minLength: 16, maxLength: 512 }));

@Resolver()
export class AccountResolver {
  @Query(() => PlayerAccount)
  @Player()
  async me(@Ctx() { services, actor }: Context) {
    return toPlayerAccount(await services.db.client.account.findUniqueOrThrow({ where: { id: actor.id } }));
  }

  @Mutation(() => PlayerSession)
  @Public()
  register(
    @TextArg('username') username: string,
    @NewPasswordArg('password') password: string,
    @Ctx() context: MutationContext,
  ) {
    return limitSignIn(context, `new ${usernameKeyOf(username)}`, () => register(context, username, password));
  }

  @Mutation(() => PlayerSession)
  @Public()
  @Ungated()
  signIn(
    @TextArg('username') username: string,
    @SecretArg('password') password: string,
    @Ctx() context: MutationContext,
  ) {
    return limitSignIn(context, `name ${usernameKeyOf(username)}`, () => signIn(context, username, password));
  }

  @Mutation(() => PlayerSession, { description: 'A random secret that the device keeps. A new one creates a guest.' })
  @Public()
  @Ungated()
  signInWithDevice(@DeviceSecretArg() deviceSecret: string, @Ctx() context: MutationContext) {
    return limitSignIn(context, `device ${deviceSecret}`, () => signInWithDevice(context, deviceSecret));
  }

  @Mutation(() => PlayerSession, { description: 'Links this device to the account that support made the code for.' })
  @Public()
  @Ungated()
  signInWithRecoveryCode(
    @SecretArg('code') code: string,
    @DeviceSecretArg() deviceSecret: string,
    @Ctx() context: MutationContext,
  ) {
    return signInWithRecoveryCode(context, code, deviceSecret);
  }

  @Mutation(() => PlayerSession, { description: 'A token for the next 7 days. The old one lasts until it expires.' })
  @Player()
  renewToken(@Ctx() { run, services }: MutationContext) {
    return run((command) => renewToken(command, services.keys));
  }

  @Mutation(() => Boolean, { description: "Voids all of the account's tokens." })
  @Player()
  signOut(@Ctx() { run }: MutationContext) {
    return run(signOut);
  }

  @Mutation(() => PlayerAccount)
  @Player()
  attachUsername(
    @TextArg('username') username: string,
    @NewPasswordArg('password') password: string,
    @Ctx() context: MutationContext,
  ) {
    return attachUsername(context, username, password);
  }

  @Mutation(() => PlayerSession, { description: 'Voids every earlier token and returns a new one.' })
  @Player()
  changePassword(
    @SecretArg('currentPassword') current: string,
    @NewPasswordArg('newPassword') next: string,
    @Ctx() context: MutationContext,
  ) {
    return changePassword(context, current, next);
  }

  @Mutation(() => PlayerAccount, { description: 'Null removes the address.' })
  @Player()
  setEmail(@Arg('email', () => String, { nullable: true }) email: string | null, @Ctx() { run }: MutationContext) {
    return run((command) => setEmail(command, email));
  }
}
