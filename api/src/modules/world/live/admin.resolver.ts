import { Ctx, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Requires } from '../../../graphql/directives/decorators';
import { listMaps, viewMap } from './read-maps';
import { WorldMap, WorldMapView } from './types';

@Resolver()
export class LiveWorldResolver {
  @Query(() => [WorldMap], { description: 'Every map of the live release, and who is on it.' })
  @Requires('players.read')
  worldMaps(@Ctx() { services }: Context) {
    return listMaps(services);
  }

  @Query(() => WorldMapView, { nullable: true })
  @Requires('players.read')
  worldMap(@IdArg('id') id: string, @Ctx() { services }: Context) {
    return viewMap(services, id);
  }
}
