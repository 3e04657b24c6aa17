import { Args, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { listOverlays } from './name-overlays';
import { ServedOverlayConnection, ServedOverlayListArgs } from './types';

@Resolver()
export class ProvenanceResolver {
  @Query(() => ServedOverlayConnection, { description: 'The choices for an `overlayId`, newest first.' })
  @Requires('content.read')
  @Label('Campaigns and tests', '活动与测试')
  @Resource({ icon: 'layers', title: 'name', columns: ['name', 'kind'] })
  servedOverlays(@Args(() => ServedOverlayListArgs) args: ServedOverlayListArgs, @Ctx() { services }: Context) {
    return listOverlays(services.db.client, args);
  }
}
