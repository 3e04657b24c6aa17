import { Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Requires } from '../../../graphql/directives/decorators';
import { listMaps, viewMap } from './read-maps';
import { WorldMap, WorldMapPlayer, WorldMapView } from './types';

const USES_AN_ACCOUNT = ['players.read', 'players.manage', 'chat.mute'] as const;

@Resolver(() => WorldMapPlayer)
export class LiveWorldResolver {
  @FieldResolver(() => ID, { nullable: true, description: 'Null unless you may open, kick or mute a player.' })
  accountId(@Root() { accountId }: WorldMapPlayer, @Ctx() { actor }: Context) {
    return USES_AN_ACCOUNT.some((permission) => actor.permissions.has(permission)) ? accountId : null;
  }

  @Query(() => [WorldMap], { description: 'Every map of the live release, and who is on it.' })
  @Requires('world.watch')
  worldMaps(@Ctx() { services }: Context) {
    return listMaps(services);
  }

  @Query(() => WorldMapView, { nullable: true })
  @Requires('world.watch')
  worldMap(@IdArg('id') id: string, @Ctx() { services }: Context) {
    return viewMap(services, id);
  }
}
