import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { trigger, type Command } from '../../../core/command';
import { invalidField } from '../../../core/errors';
import type { Keys } from '../../../core/keys';
import { languageOf, say } from '../../../core/messages';
import { PROVIDER_NAME } from '../../../core/sign-in-settings';
import { SecretArg, stack, TextArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Label, Requires, Secret } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { checkToken } from './authenticate';
import { UNKNOWN_CLIENT } from './client-info';
import { accountOfIdentity, DEVICE, type IdentityKey } from './identities';
import { issueSession } from './sessions';

@ObjectType()
class GateVerdict {
  @Field(() => Boolean)
  open!: boolean;

  @Field(() => String, { nullable: true, description: 'MAINTENANCE or CLIENT_TOO_OLD, when it is closed.' })
  code?: string;

  @Field(() => String, { nullable: true, description: 'For the player, in the language of `Accept-Language`.' })
  message?: string;

  @Field(() => DateTime, { nullable: true, description: 'Of the maintenance, if that is known.' })
  endsAt?: string | null;

  @Field(() => String, { nullable: true })
  minimumVersion?: string;

  @Field(() => String, { nullable: true })
  storeUrl?: string | null;
}

@ObjectType()
class TokenVerdict {
  @Field(() => Boolean)
  valid!: boolean;

  @Field(() => ID, { nullable: true })
  accountId!: string | null;

  @Field(() => String, { nullable: true, description: 'UNAUTHENTICATED or BANNED, when it is not valid.' })
  rejection?: string;

  @Field(() => GateVerdict, { description: 'Whether the game API would let this player in now.' })
  gate!: GateVerdict;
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
  const { account, isNew } = await accountOfIdentity(command, identity, UNKNOWN_CLIENT);
  command.describe({ targetType: 'Account', targetId: account.id, accountId: account.id });
  const { token, expiresAt } = issueSession(command, keys, account);
  await trigger(command, 'signedIn', { accountId: account.id, isNewAccount: isNew });
  return { token, expiresAt, accountId: account.id, isNew };
}

/** `client` stands in for the headers that the player's game would have sent. */
function askGate({ services, caller }: Context, accountId: string, client: Record<string, Said>): GateVerdict {
  const header = (name: string) => (name in client ? (client[name] ?? undefined) : caller.header(name));
  const refusal = services.gate?.({ ...caller, header }, accountId);
  if (!refusal) return { open: true };
  const message = refusal.said[languageOf(caller.header('accept-language'))];
  return { ...refusal.details, open: false, code: refusal.code, message };
}

type Said = string | null | undefined;

function ClientArg(name: string, header: string) {
  const description = `The game's ${header}, for the minimum version.`;
  return stack(
    Arg(name, () => String, { nullable: true, description }),
    Constraint({ maxLength: 40 }),
  );
}

export function ProviderArg() {
  return stack(TextArg('provider'), Constraint({ pattern: PROVIDER_NAME.source }));
}

export function SubjectArg() {
  return stack(TextArg('subject'), Constraint({ minLength: 1, maxLength: 256 }));
}

/** For the studio's own game server, with an API key. */
@Resolver()
export class StudioServerResolver {
  @Query(() => TokenVerdict)
  @Requires('players.tokens')
  async verifyPlayerToken(
    @SecretArg('token') token: string,
    @ClientArg('platform', 'X-Client-Platform') platform: Said,
    @ClientArg('clientVersion', 'X-Client-Version') clientVersion: Said,
    @Ctx() context: Context,
  ): Promise<TokenVerdict> {
    const { actor } = await checkToken(context.services, token);
    const gate = askGate(context, actor.id, { 'x-client-platform': platform, 'x-client-version': clientVersion });
    const valid = actor.kind === 'PLAYER';
    return { valid, accountId: valid ? actor.id : null, rejection: actor.rejection?.code, gate };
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
