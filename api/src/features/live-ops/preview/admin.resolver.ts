import { Args, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { Requires } from '../../../graphql/directives/decorators';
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
}
