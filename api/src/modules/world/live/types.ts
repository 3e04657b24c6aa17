import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { SafeInt } from '../../../graphql/scalars';

@ObjectType()
class Placed {
  @Field(() => Float) x!: number;
  @Field(() => Float) y!: number;
}

@ObjectType()
class Living extends Placed {
  @Field(() => SafeInt) health!: number;
  @Field(() => SafeInt) maxHealth!: number;
}

@ObjectType()
export class WorldMapPlayer extends Living {
  @Field(() => ID) characterId!: string;
  accountId!: string;
  @Field(() => String) name!: string;
  @Field(() => Int) level!: number;
  @Field(() => String, { nullable: true }) guildName!: string | null;
  @Field(() => ID, { nullable: true }) partyId!: string | null;
}

@ObjectType()
export class WorldMapMonster extends Living {
  @Field(() => ID) id!: string;
  @Field(() => ID) monsterId!: string;
  @Field(() => String) name!: string;
  @Field(() => String, { nullable: true }) iconUrl!: string | null;
}

@ObjectType()
export class WorldMapDrop extends Placed {
  @Field(() => ID) id!: string;
  @Field(() => String, { description: 'Of the item or the currency.' }) name!: string;
  @Field(() => Int) quantity!: number;
}

@ObjectType()
export class WorldMapWall extends Placed {
  @Field(() => Float) width!: number;
  @Field(() => Float) height!: number;
}

@ObjectType()
export class WorldMap {
  @Field(() => ID) id!: string;
  @Field(() => String) name!: string;
  @Field(() => String, { nullable: true }) iconUrl!: string | null;
  @Field(() => Int) playerCount!: number;
  @Field(() => [WorldMapPlayer]) players!: WorldMapPlayer[];
}

@ObjectType({ description: 'A map of the live release, as its room stored it about a second ago.' })
export class WorldMapView extends WorldMap {
  @Field(() => Boolean, { description: 'A room runs while somebody is on the map.' }) running!: boolean;
  @Field(() => Float, { nullable: true, description: 'The 99th percentile of its last 300 ticks, in milliseconds.' })
  slowTickMs!: number | null;

  @Field(() => String, { nullable: true }) imageUrl!: string | null;
  @Field(() => Float, { nullable: true }) width!: number | null;
  @Field(() => Float, { nullable: true }) height!: number | null;
  @Field(() => [WorldMapWall]) blockedAreas!: WorldMapWall[];
  @Field(() => [WorldMapMonster], { description: 'The living ones.' }) monsters!: WorldMapMonster[];
  @Field(() => [WorldMapDrop], { description: 'The newest 500.' }) drops!: WorldMapDrop[];
}
