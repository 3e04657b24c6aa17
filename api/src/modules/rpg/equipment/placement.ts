import { ObjectType } from 'type-graphql';
import { Collection } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { say } from '../../../core/messages';
import { declareEnum, Help, Label } from '../../../graphql/directives/decorators';
import { Decimal, NamedRow, Picture, Value } from '../rules';

export const Facing = { S: 'S', SW: 'SW', W: 'W', NW: 'NW', N: 'N', NE: 'NE', E: 'E', SE: 'SE' } as const;
export type Facing = keyof typeof Facing;
declareEnum('Facing', Facing, {
  S: ['South', '南'],
  SW: ['South-west', '西南'],
  W: ['West', '西'],
  NW: ['North-west', '西北'],
  N: ['North', '北'],
  NE: ['North-east', '东北'],
  E: ['East', '东'],
  SE: ['South-east', '东南'],
});

@ObjectType({ description: "Where a piece's centre lies, in pixels right of and below the figure's centre." })
@Label('Placement', '摆放')
export class Placement {
  @Value(() => Facing, ['Facing', '朝向'])
  facing!: Facing;

  @Decimal(['Offset right', '向右偏移'], { initial: 0, min: -4096, max: 4096 })
  offsetX!: number;

  @Decimal(['Offset down', '向下偏移'], { initial: 0, min: -4096, max: 4096 })
  offsetY!: number;

  @Decimal(['Scale', '缩放'], { initial: 1, min: 0.01, max: 20 })
  scale!: number;

  @Decimal(['Degrees clockwise', '顺时针角度'], { initial: 0, min: -360, max: 360 })
  rotation!: number;
}

export function repeatedFacings(path: string, items: { facing: Facing }[]): FieldProblem[] {
  return items.flatMap(({ facing }, index) =>
    items.findIndex((other) => other.facing === facing) < index
      ? [{ path: `${path}.${index}.facing`, message: say('givenTwice'), rule: 'taken' }]
      : [],
  );
}

@ObjectType()
@Label('View', '视图')
class FigureView {
  @Value(() => Facing, ['Facing', '朝向'])
  facing!: Facing;

  @Picture(['Picture', '图片'], { optional: false })
  imageUrl!: string;
}

@Collection({
  plural: 'figures',
  label: ['Base figure', '基础人物'],
  pluralLabel: ['Base figures', '基础人物'],
  title: 'name',
  group: 'equipment',
  icon: 'person-standing',
})
@Help('The bodies that equipment is placed on.', '用于摆放装备的人物底图。')
export class Figure extends NamedRow {
  @Picture(['Picture', '图片'], {
    optional: false,
    help: ['For every facing without a view.', '用于没有单独视图的朝向。'],
  })
  imageUrl!: string;

  @Value(() => [FigureView], ['Views', '各朝向视图'], { initial: [], maxItems: 8 })
  views!: FigureView[];

  static check({ views }: Figure): FieldProblem[] {
    return repeatedFacings('views', views);
  }
}
