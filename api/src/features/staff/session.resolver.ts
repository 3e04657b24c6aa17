import { printSchemaWithDirectives } from '@graphql-tools/utils';
import type { GraphQLResolveInfo } from 'graphql';
import { Args, ArgsType, Ctx, Field, Info, Mutation, Query, Resolver } from 'type-graphql';
import type { Context, MutationContext } from '../../graphql/context';
import { Constraint, Public, Requires, Secret } from '../../graphql/directives/decorators';
import { closeSession, SESSION_COOKIE } from './sessions';
import { signBrowserIn, signIn, viewerOf, type Credentials } from './sign-in';
import { StaffToken, Viewer } from './types';

@ArgsType()
class CredentialArgs implements Credentials {
  @Field(() => String)
  @Constraint({ maxLength: 256 })
  username!: string;

  @Field(() => String)
  @Secret()
  password!: string;
}

@Resolver()
export class SessionResolver {
  @Query(() => Viewer)
  @Requires('signedIn')
  viewer(@Ctx() context: Context) {
    return viewerOf(context);
  }

  @Query(() => String, { description: 'This schema with its directives, which introspection leaves out.' })
  @Requires('signedIn')
  schemaSdl(@Info() { schema }: GraphQLResolveInfo) {
    return printSchemaWithDirectives(schema);
  }

  @Mutation(() => Viewer, { description: 'Signs a browser in, with a cookie.' })
  @Public()
  async signIn(@Args(() => CredentialArgs) credentials: CredentialArgs, @Ctx() context: MutationContext) {
    return signBrowserIn(context, await signIn(context, credentials));
  }

  @Mutation(() => StaffToken, { description: 'Signs a script in. The token lasts 7 days.' })
  @Public()
  createStaffToken(@Args(() => CredentialArgs) credentials: CredentialArgs, @Ctx() context: MutationContext) {
    return signIn(context, credentials);
  }

  @Mutation(() => Boolean, { description: 'Ends the sign-in or the token that the request came with.' })
  @Requires('signedIn')
  signOut(@Ctx() { run, caller }: MutationContext) {
    caller.setCookie(SESSION_COOKIE, '', new Date(0));
    return run(closeSession);
  }
}
