import { Args, ArgsType, Ctx, Field, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { PASSWORD_CONSTRAINT } from '../../core/passwords';
import type { Context, MutationContext } from '../../graphql/context';
import { Constraint, Label, Public, Requires, Secret } from '../../graphql/directives/decorators';
import { needsSetup, Viewer } from '../../features/team/staff';
import { completeSetup, type SetupRequest } from './complete-setup';

@ObjectType()
class Installation {
  @Field(() => Boolean, { description: 'There is no owner yet.' })
  needsSetup!: boolean;

  @Field(() => String, { nullable: true, description: 'The setting INSTALLATION_NAME, such as Production.' })
  name?: string;

  @Field(() => String, { description: 'The setting INSTALLATION_COLOR.' })
  color!: string;
}

@ArgsType()
class SetupArgs implements SetupRequest {
  @Field(() => String, { description: 'From the link that the server prints when it starts.' })
  @Secret()
  token!: string;

  @Field(() => String)
  username!: string;

  @Field(() => String)
  @Secret()
  @Constraint(PASSWORD_CONSTRAINT)
  password!: string;

  @Field(() => Boolean, { nullable: true })
  sampleGame?: boolean | null;
}

@Resolver()
export class SetupResolver {
  @Query(() => Installation)
  @Public()
  async installation(@Ctx() { services }: Context): Promise<Installation> {
    const { installationName: name, installationColor: color } = services.config;
    return { needsSetup: await needsSetup(services.db.client), name, color };
  }

  @Query(() => String, { nullable: true, description: "Where games connect. Null when it is this API's own origin." })
  @Requires('signedIn')
  gameUrl(@Ctx() { services }: Context): string | null {
    return services.publicUrl() === services.adminUrl() ? null : services.publicUrl();
  }

  @Mutation(() => Viewer, { description: 'Creates the first owner and signs the browser in.' })
  @Public()
  @Label('Create the first owner', '创建首位所有者')
  completeSetup(@Args(() => SetupArgs) request: SetupArgs, @Ctx() context: MutationContext) {
    return completeSetup(context, request);
  }
}
