import { Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { trigger, type Command } from '../../../core/command';
import { invalidField } from '../../../core/errors';
import type { Keys } from '../../../core/keys';
import { say } from '../../../core/messages';
import { SecretArg, stack, TextArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Label, Requires, Secret } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { checkToken } from './authenticate';
import { accountOfIdentity, DEVICE, type IdentityKey } from './identities';
import { issueSession } from './sessions';

@ObjectType()
class TokenVerdict {
  @Field(() => Boolean)
  valid!: boolean;

  @Field(() => ID, { nullable: true })
  accountId!: string | null;

  @Field(() => String, { nullable: true, description: 'UNAUTHENTICATED or BANNED, when it is not valid.' })
  rejection?: string;
}

@ObjectType()
class IssuedPlayerToken {
  @Field(() => String)
  @Secret()
  token!: string;

  @Field(() => DateTime)
  expiresAt!: Date;

  @Field(() => ID)
  accountId!: string;

  @Field(() => Boolean, { description: 'The account was created by this request.' })
  isNew!: boolean;
}

async function issuePlayerToken(command: Command, keys: Keys, identity: IdentityKey): Promise<IssuedPlayerToken> {
  if (identity.provider === DEVICE) throw invalidField('provider', say('reservedProvider'));
  const { account, isNew } = await accountOfIdentity(command, identity, null);
  command.describe({ targetType: 'Account', targetId: account.id, accountId: account.id });
  const { token, expiresAt } = issueSession(command, keys, account);
  await trigger(command, 'signedIn', { accountId: account.id, isNewAccount: isNew });
  return { token, expiresAt, accountId: account.id, isNew };
}

function ProviderArg() {
  return stack(TextArg('provider'), Constraint({ pattern: '^[a-z][a-z0-9_-]{0,31}$' }));
}

function SubjectArg() {
  return stack(TextArg('subject'), Constraint({ minLength: 1, maxLength: 256 }));
}

/** For the studio's own game server, with an API key. */
@Resolver()
export class StudioServerResolver {
  @Query(() => TokenVerdict)
  @Requires('players.tokens')
  async verifyPlayerToken(@SecretArg('token') token: string, @Ctx() { services }: Context): Promise<TokenVerdict> {
    const { actor } = await checkToken(services, token);
    const valid = actor.kind === 'PLAYER';
    return { valid, accountId: valid ? actor.id : null, rejection: actor.rejection?.code };
  }

  @Mutation(() => IssuedPlayerToken, {
    description: 'For an identity, such as a Steam id, that the caller has checked.',
  })
  @Requires('players.tokens')
  @Label("Signed in through the studio's server", '通过工作室服务器登录')
  issuePlayerToken(
    @ProviderArg() provider: string,
    @SubjectArg() subject: string,
    @Ctx() { run, services }: MutationContext,
  ) {
    return run((command) => issuePlayerToken(command, services.keys, { provider, subject }));
  }
}
