import { Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../graphql/context';
import { Requires } from '../../graphql/directives/decorators';
import { isExampleGameOn } from './is-on';

@Resolver()
export class ExampleGameResolver {
  @Query(() => String, { nullable: true, description: 'A path, unless the console has its own port. Null while off.' })
  @Requires('content.read')
  exampleGameUrl(@Ctx() { services }: Context) {
    if (!isExampleGameOn(services)) return null;
    return services.config.adminPort === undefined ? '/play/' : `${services.publicUrl()}/play/`;
  }
}
