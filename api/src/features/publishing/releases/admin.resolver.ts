import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { discardChanges, rollback } from '../../../content';
import { IdArg, IntArg, ReasonArg, TextArg } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Label, Requires, Shows } from '../../../graphql/directives/decorators';
import { Comparison, DiscardResult, PendingChanges, RowRevisionConnection, RowUserConnection } from './change-types';
import { compareReleases, pendingChanges } from './comparison';
import { publish } from './publish';
import { findRelease, listReleases, toReleaseView } from './release-history';
import { ReleaseConnection, ReleaseView } from './release-type';
import { forecastRollback, RollbackForecast } from './rollback-forecast';
import { rowHistory, rowUsers } from './row-history';
import { PublishArgs, SelectionArgs } from './selection-args';

@Resolver()
export class ReleaseResolver {
  @Query(() => PendingChanges, { description: 'With `only`, everything in the answer is about that selection.' })
  @Requires('content.read')
  pendingChanges(@Arg('only', () => [ID], { nullable: true }) only: string[] | null, @Ctx() { services }: Context) {
    return pendingChanges(services, only);
  }

  @Query(() => ReleaseConnection, { description: 'Newest first.' })
  @Requires('content.read')
  releases(@Args(() => PageArgs) page: PageArgs, @Ctx() { services }: Context) {
    return listReleases(services, page);
  }

  @Query(() => ReleaseView, { nullable: true })
  @Requires('content.read')
  release(@IntArg('version') version: number, @Ctx() { services }: Context) {
    return findRelease(services, version);
  }

  @Query(() => ReleaseView)
  @Requires('content.read')
  liveRelease(@Ctx() { services, release }: Context) {
    return findRelease(services, release.version);
  }

  @Query(() => Comparison, { description: 'What changes on the way from one release to another. 0 is the empty game.' })
  @Requires('content.read')
  compareReleases(@IntArg('from') from: number, @IntArg('to') to: number, @Ctx() { services }: Context) {
    return compareReleases(services, from, to);
  }

  @Query(() => RollbackForecast, { description: 'What a rollback to this release would undo now.' })
  @Requires('content.read')
  rollbackForecast(@IntArg('version') version: number, @Ctx() { services }: Context) {
    return forecastRollback(services, version);
  }

  @Query(() => RowRevisionConnection, { description: 'Newest first.' })
  @Requires('content.read')
  rowHistory(
    @TextArg('collection') collection: string,
    @IdArg() id: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services }: Context,
  ) {
    return rowHistory(services, collection, id, page);
  }

  @Query(() => RowUserConnection, { description: 'The rows of the draft that refer to this one.' })
  @Requires('content.read')
  rowUsers(
    @TextArg('collection') collection: string,
    @IdArg() id: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services }: Context,
  ) {
    return rowUsers(services, collection, id, page);
  }

  @Mutation(() => ReleaseView, {
    description:
      'When the team policy wants approval, it asks for that and answers NOT_ALLOWED with `changeSetId` and `url`.',
  })
  @Requires('content.publish')
  @Label('Publish', '发布')
  async publish(@Args(() => PublishArgs) request: PublishArgs, @Ctx() context: MutationContext) {
    return toReleaseView(context.services, await publish(context, request));
  }

  @Mutation(() => ReleaseView, { description: "Publishes an earlier release's content under a new number." })
  @Requires('content.publish')
  @Label('Roll back', '回滚')
  @Shows({ own: ['liveVersion'] })
  async rollback(@IntArg('version') version: number, @ReasonArg() reason: string, @Ctx() context: MutationContext) {
    return toReleaseView(context.services, await context.run((command) => rollback(command, version, reason)));
  }

  @Mutation(() => DiscardResult)
  @Requires('content.write')
  @Label('Discard changes', '放弃更改')
  discardChanges(@Args(() => SelectionArgs) selection: SelectionArgs, @Ctx() { run }: MutationContext) {
    return run((command) => discardChanges(command, selection));
  }
}
