import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Constraint } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { Reward } from '../../../features/economy/rewards';
import { Ref } from '../rules';

@ArgsType()
export class KillArgs {
  @Ref('Character', ['Character', '角色'])
  characterId!: string;

  @Ref('Monster', ['Monster', '怪物'])
  monsterId!: string;

  @Field(() => ID, {
    description: "The game server's id of this kill. A repeat returns the first result, drops included.",
  })
  requestId!: string;
}

@ObjectType()
export class Kill {
  @Field(() => SafeInt, { description: 'Gained by this kill.' })
  experience!: number;

  @Field(() => Int, { description: "The character's, afterwards." })
  level!: number;

  @Field(() => Boolean)
  levelledUp!: boolean;

  @Field(() => SafeInt, { description: "The character's, afterwards." })
  kills!: bigint;

  @Field(() => Reward, { description: 'The drops that the character got.' })
  received!: Reward;

  @Field(() => Reward, {
    description: "The drops that did not fit the bag. A boss's wait in its combat mail; others are not kept.",
  })
  overflow!: Reward;
}

@ArgsType()
export class YieldArgs {
  @Field(() => ID)
  dropTableId!: string;

  @Field(() => Int, { defaultValue: 1000 })
  @Constraint({ min: 1 })
  kills!: number;
}

@ObjectType()
export class ExpectedDrop {
  @Ref('Item', ['Item', '物品'], { optional: true })
  itemId!: string | null;

  @Ref('Currency', ['Currency', '货币'], { optional: true })
  currencyId!: string | null;

  @Field(() => Float, { description: 'How often it drops.' })
  drops!: number;

  @Field(() => Float, { description: 'How much of it drops in all.' })
  quantity!: number;
}

@ObjectType()
export class DropYield {
  @Field(() => [ID], { description: 'The monsters that roll the table this often. Empty when none uses it.' })
  monsterIds!: string[];

  @Field(() => Int)
  minRolls!: number;

  @Field(() => Int)
  maxRolls!: number;

  @Field(() => [ExpectedDrop])
  lines!: ExpectedDrop[];
}
