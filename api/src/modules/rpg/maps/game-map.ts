import { ObjectType } from 'type-graphql';
import { Collection } from '../../../content';
import { Help, Label } from '../../../graphql/directives/decorators';
import { Amount, Decimal, PicturedRow, Ref, RequiredLevel, Value, Whole } from '../rules';

function Coordinate(axis: string) {
  return Decimal([axis, axis], { initial: 0, min: -1e9 });
}

@ObjectType()
@Label('Spawn area', '刷怪区域')
class SpawnArea {
  @Ref('Monster', ['Monster', '怪物'])
  monsterId!: string;

  @Whole(['Count', '数量'], { initial: 1, min: 1 })
  count!: number;

  @Coordinate('X')
  x!: number;

  @Coordinate('Y')
  y!: number;

  @Decimal(['Radius', '半径'], { initial: 10 })
  radius!: number;

  @Decimal(['Respawn (seconds)', '刷新间隔（秒）'], { initial: 30 })
  respawnSeconds!: number;
}

@Collection({
  plural: 'maps',
  label: ['Map', '地图'],
  pluralLabel: ['Maps', '地图'],
  title: 'name',
  orderBy: 'requiredLevel',
  group: 'world',
  icon: 'map',
})
@Help('Places, who may enter them and what lives there.', '各个地点、进入条件以及其中的怪物。')
export class GameMap extends PicturedRow {
  @RequiredLevel()
  requiredLevel!: number;

  @Amount(['Required combat power', '所需战力'], { initial: 0 })
  requiredCombatPower!: number;

  @Ref('GrowthTier', ['Required tier', '所需阶位'], {
    optional: true,
    help: ['This tier of its growth line, or a higher one.', '需达到该成长线的此阶位或更高。'],
  })
  requiredTierId!: string | null;

  @Value(() => [SpawnArea], ['Spawn areas', '刷怪区域'], { initial: [], maxItems: 200 })
  spawnAreas!: SpawnArea[];
}

@Collection({
  plural: 'npcs',
  label: ['NPC', 'NPC'],
  pluralLabel: ['NPCs', 'NPC'],
  title: 'name',
  group: 'world',
  icon: 'contact',
})
@Help('The people who stand on the maps and give quests.', '地图上的人物，可发布任务。')
export class Npc extends PicturedRow {
  @Ref('GameMap', ['Map', '地图'])
  mapId!: string;

  @Coordinate('X')
  x!: number;

  @Coordinate('Y')
  y!: number;

  @Value(() => [String], ['Lines', '台词'], { initial: [], maxItems: 50, maxLength: 1000 })
  lines!: string[];
}
