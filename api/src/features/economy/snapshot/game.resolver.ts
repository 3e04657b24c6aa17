import { Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { PlayerSnapshot, readPlayerSnapshot } from './player-snapshot';

@Resolver()
export class PlayerSnapshotResolver {
  @Query(() => PlayerSnapshot, { description: 'What a client needs to know of its player when it starts.' })
  @Player()
  playerSnapshot(@Ctx() context: Context) {
    return readPlayerSnapshot(context);
  }
}
