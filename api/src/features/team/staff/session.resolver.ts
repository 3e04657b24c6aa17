import { printSchemaWithDirectives } from '@graphql-tools/utils';
import type { GraphQLResolveInfo, GraphQLSchema } from 'graphql';
import { Args, ArgsType, Ctx, Field, Info, Mutation, Query, Resolver } from 'type-graphql';
import { sha256 } from '../../../core/crypto';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Label, Public, Requires, Secret } from '../../../graphql/directives/decorators';
import { closeSession, SESSION_COOKIE } from './sessions';
import { signBrowserIn, signIn, type Credentials } from './sign-in';
import { StaffToken, Viewer } from './types';
import { viewerOf } from './viewer';

@ArgsType()
class CredentialArgs implements Credentials {
  @Field(() => String)
  @Constraint({ maxLength: 256 })
  username!: string;

  @Field(() => String)
  @Secret()
  password!: string;

  @Field(() => String, { nullable: true, description: 'Of staff who have enrolled: a TOTP code or a recovery code.' })
  @Secret()
  totp?: string | null;
}

/** The console asks for the text on every page load, and printing it blocks the server. */
const printedSchemas = new WeakMap<GraphQLSchema, { sdl: string; hash: string }>();

function printed(schema: GraphQLSchema) {
  const known = printedSchemas.get(schema);
  if (known) return known;
  const sdl = printSchemaWithDirectives(schema);
  const fresh = { sdl, hash: sha256(sdl) };
  printedSchemas.set(schema, fresh);
  return fresh;
}

@Resolver()
export class SessionResolver {
  @Query(() => Viewer)
  @Requires('signedIn')
  viewer(@Ctx() { services, actor }: Context) {
    return viewerOf(services.db.client, actor);
  }

  @Query(() => String, { description: 'This schema with its directives, which introspection leaves out.' })
  @Requires('signedIn')
  schemaSdl(@Info() { schema }: GraphQLResolveInfo) {
    return printed(schema).sdl;
  }

  @Query(() => String, { description: 'It changes when `schemaSdl` does, as when a table is declared.' })
  @Requires('signedIn')
  schemaHash(@Info() { schema }: GraphQLResolveInfo) {
    return printed(schema).hash;
  }

  @Mutation(() => Viewer, { description: 'Signs a browser in, with a cookie.' })
  @Public()
  @Label('Sign in', '登录')
  async signIn(@Args(() => CredentialArgs) credentials: CredentialArgs, @Ctx() context: MutationContext) {
    return signBrowserIn(context, await signIn(context, credentials));
  }

  @Mutation(() => StaffToken, { description: 'Signs a script in. The token lasts 7 days.' })
  @Public()
  @Label('Sign in a script', '脚本登录')
  createStaffToken(@Args(() => CredentialArgs) credentials: CredentialArgs, @Ctx() context: MutationContext) {
    return signIn(context, credentials);
  }

  @Mutation(() => Boolean, { description: 'Ends the sign-in or the token that the request came with.' })
  @Requires('signedIn')
  @Label('Sign out', '退出登录')
  signOut(@Ctx() { run, caller }: MutationContext) {
    caller.setCookie(SESSION_COOKIE, '', new Date(0));
    return run(closeSession);
  }
}
