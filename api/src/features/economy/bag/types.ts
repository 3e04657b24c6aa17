import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../../../graphql/connection';
import { Constraint, Label, Reference } from '../../../graphql/directives/decorators';

@ObjectType('BagCell')
export class BagCellView {
  @Field(() => Int, { description: 'Counted from 0. Empty cells are not listed.' })
  slot!: number;

  @Field(() => ID)
  @Reference('Item')
  itemId!: string;

  @Field(() => Int)
  quantity!: number;
}

@ObjectType()
class HeldCell extends BagCellView {
  @Field(() => Boolean, { description: 'False when the live release lacks the item.' })
  published!: boolean;
}

export const BagCellConnection = connectionOf(HeldCell, 'BagCell');

@ArgsType()
export class StackArgs {
  @Field(() => ID)
  @Label('Character', '角色')
  @Reference('Character')
  characterId!: string;

  @Field(() => Int)
  @Label('Cell', '格子')
  slot!: number;

  @Field(() => ID, { description: 'What the caller takes the cell to hold. Anything else is a CONFLICT.' })
  @Label('Item', '物品')
  @Reference('Item')
  itemId!: string;

  @Field(() => Int, { defaultValue: 1 })
  @Label('Quantity', '数量')
  @Constraint({ min: 1 })
  quantity!: number;
}

@ArgsType()
export class MoveArgs {
  @Field(() => ID)
  characterId!: string;

  @Field(() => Int)
  from!: number;

  @Field(() => Int)
  @Constraint({ min: 0 })
  to!: number;

  @Field(() => Int, { nullable: true, description: 'Default: the whole stack.' })
  @Constraint({ min: 1 })
  quantity?: number | null;
}
