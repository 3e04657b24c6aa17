import type { GraphQLResolveInfo } from 'graphql';
import { Args, Ctx, Info, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../../graphql/context';
import { Requires } from '../../../../graphql/directives/decorators';
import { propose } from './propose';
import { FieldArgs, ImportProposal, TablesArgs } from './types';

@Resolver()
export class ProposalResolver {
  @Query(() => [ImportProposal], {
    description: 'A new table for each of these sheets, with keys and references. It changes nothing.',
  })
  @Requires('content.write')
  proposeTables(@Args(() => TablesArgs) args: TablesArgs, @Ctx() context: Context, @Info() info: GraphQLResolveInfo) {
    return propose(context, info.schema, args);
  }

  @Query(() => ImportProposal, { description: 'An "extend type" with a field for this column. It changes nothing.' })
  @Requires('content.write')
  async proposeField(
    @Args(() => FieldArgs) args: FieldArgs,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ) {
    return (await propose(context, info.schema, args))[0];
  }
}
