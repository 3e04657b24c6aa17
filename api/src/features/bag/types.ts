import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../../graphql/connection';
import { Constraint, Label, Reference } from '../../graphql/directives/decorators';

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

export const BagCellConnection = connectionOf(BagCellView, 'BagCell');

@ArgsType()
export class StackArgs {
  @Field(() => ID)
  characterId!: string;

  @Field(() => Int)
  slot!: number;

  @Field(() => ID, { description: 'What the caller takes the cell to hold. Anything else is a CONFLICT.' })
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
