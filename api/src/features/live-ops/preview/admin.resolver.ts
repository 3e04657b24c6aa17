import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Label, Requires } from '../../../graphql/directives/decorators';
import { playerOverlays } from './overlays/player-overlays';
import { OverlayStanding } from './overlays/types';
import { previewStartUp } from './preview-start-up';
import { PreviewArgs, StartUpPreview } from './types';

@Resolver()
export class PreviewResolver {
  @Query(() => StartUpPreview, {
    description:
      'What a game gets when it starts. With no content named, it is what the player is served at that time.',
  })
  @Requires('content.read')
  startUpPreview(@Args(() => PreviewArgs) args: PreviewArgs, @Ctx() context: Context) {
    return previewStartUp(context, args);
  }

  @Query(() => [OverlayStanding], {
    description: 'The campaigns, experiments and tests that a player is in now. Asking counts them in none.',
  })
  @Requires('players.read')
  @Label('Campaigns and tests', '活动与测试')
  playerOverlays(@IdArg('accountId') accountId: string, @Ctx() context: Context) {
    return playerOverlays(context, accountId);
  }
}
