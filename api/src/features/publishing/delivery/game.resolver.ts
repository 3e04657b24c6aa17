import { Arg, Ctx, Field, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { snapshotOf, type Snapshot } from '../../../content';
import { ifUnavailable } from '../../../core/database';
import type { Context } from '../../../graphql/context';
import { directive, Public } from '../../../graphql/directives/decorators';
import { JsonScalar } from '../../../graphql/scalars';

@ObjectType()
class ContentSnapshot implements Snapshot {
  @Field(() => Int)
  version!: number;

  @Field(() => String, { description: 'Equal for two versions that look the same to a client.' })
  hash!: string;

  @Field(() => Boolean, { description: 'True when `tables` replaces what the client holds; false for a delta.' })
  full!: boolean;

  @Field(() => JsonScalar, { description: "Rows by each collection's plural name." })
  tables!: Snapshot['tables'];

  @Field(() => JsonScalar, { description: "The ids that a delta drops, by each collection's plural name." })
  removed!: Snapshot['removed'];
}

@Resolver()
export class DeliveryResolver {
  @Query(() => ContentSnapshot, { description: 'All published content, or what has changed after version `since`.' })
  @Public()
  @directive('published')
  contentSnapshot(@Arg('since', () => Int, { nullable: true }) since: number | null, @Ctx() context: Context) {
    const { services, release, caller } = context;
    return snapshotOf(services, release, since).catch(
      ifUnavailable(() => {
        caller.gotStopgap = true;
        return snapshotOf(services, release);
      }),
    );
  }
}
