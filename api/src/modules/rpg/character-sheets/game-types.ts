import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { Constraint } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';

@ArgsType()
export class PaidArgs {
  @Field(() => ID)
  characterId!: string;

  @Field(() => ID, { description: 'Remembered for good: a repeat returns the first result and moves nothing.' })
  requestId!: string;
}

@ArgsType()
export class BuyArgs extends PaidArgs {
  @Field(() => SafeInt, {
    nullable: true,
    description: 'The price that the player was shown. Any other is PRICE_CHANGED.',
  })
  expectedPrice?: number | null;
}

@InputType()
export class CellInput {
  @Field(() => Int)
  slot!: number;

  @Field(() => ID, { description: 'What the caller takes the cell to hold. Anything else is a CONFLICT.' })
  itemId!: string;

  @Field(() => Int, { defaultValue: 1 })
  @Constraint({ min: 1 })
  quantity!: number;
}
