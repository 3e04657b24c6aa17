import { ObjectType } from 'type-graphql';
import { Collection } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { Help, Label, type Translated } from '../../../graphql/directives/decorators';
import { say } from '../messages';
import { Amount, Decimal, Picture, PicturedRow, Ref, RequiredLevel, Value, Whole } from '../rules';

function Coordinate(axis: string) {
  return Decimal([axis, axis], { initial: 0, min: -1e9 });
}

function Length(label: Translated, options: Parameters<typeof Decimal>[1]) {
  return Decimal(label, { min: 1, max: 1_000_000, ...options });
}

@ObjectType()
@Label('Point', '位置')
class GameMapPoint {
  @Coordinate('X')
  x!: number;

  @Coordinate('Y')
  y!: number;
}

@ObjectType({ description: 'A rectangle that nobody can walk into. `x` and `y` are its top left corner.' })
@Label('Blocked area', '阻挡区域')
class GameMapBlockedArea extends GameMapPoint {
  @Length(['Width', '宽度'], { initial: 10 })
  width!: number;

  @Length(['Height', '高度'], { initial: 10 })
  height!: number;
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

  @Picture(['Ground picture', '地面图片'], {
    help: ['Stretched over the whole map, which needs a size for it.', '拉伸后铺满整张地图，因此地图需要有尺寸。'],
  })
  imageUrl!: string | null;

  @Length(['Width', '宽度'], {
    optional: true,
    help: ['Without a size, the map has no edges.', '不填尺寸则地图没有边界。'],
  })
  width!: number | null;

  @Length(['Height', '高度'], { optional: true })
  height!: number | null;

  @Value(() => GameMapPoint, ['Revive point', '复活点'], {
    optional: true,
    help: [
      'Where players enter and revive. Without it, they do so in the middle, or at 0, 0 on a map without a size.',
      '玩家进入地图和复活的位置。留空则为地图中央；地图没有尺寸时为 0, 0。',
    ],
  })
  revivePoint!: GameMapPoint | null;

  @Value(() => [GameMapBlockedArea], ['Blocked areas', '阻挡区域'], { initial: [], maxItems: 500 })
  blockedAreas!: GameMapBlockedArea[];

  static check({ width, height }: GameMap): FieldProblem[] {
    if ((width === null) === (height === null)) return [];
    return [{ path: width === null ? 'width' : 'height', message: say('wholeSize') }];
  }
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
