import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Constraint } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { Reward } from '../../economy/rewards';

export const MOST_OPENINGS = 100;

const UNTIL_GUARANTEE = 'The player gets a rare prize within this many openings. Null without a guarantee';

@ArgsType()
export class OpenChestArgs {
  @Field(() => ID)
  chestId!: string;

  @Field(() => Int, { defaultValue: 1 })
  @Constraint({ min: 1, max: MOST_OPENINGS })
  count!: number;

  @Field(() => SafeInt, {
    nullable: true,
    description:
      "The price of one that the player was shown; any other is PRICE_CHANGED. Without it, the chest's item is used.",
  })
  expectedPrice?: number | null;

  @Field(() => ID, { nullable: true, description: 'Not needed when the chest needs none, or there is only one.' })
  characterId?: string | null;

  @Field(() => ID, { description: 'Remembered for good: a repeat returns the first prizes and charges nothing.' })
  requestId!: string;
}

@ObjectType('DrawnChestPrize')
export class DrawnPrize {
  @Field(() => Int, { description: "Its place in the chest's `prizes`, from 0." })
  index!: number;

  @Field(() => String, { nullable: true })
  tag!: string | null;

  @Field(() => Boolean)
  rare!: boolean;

  @Field(() => Reward)
  reward!: Reward;
}

@ObjectType()
export class OpenedChest {
  @Field(() => [DrawnPrize], { description: 'One for each opening, in the order of drawing.' })
  prizes!: DrawnPrize[];

  @Field(() => Reward, { description: "The prizes' rewards, added up." })
  reward!: Reward;

  @Field(() => Boolean, { description: 'The bag was full, so the reward waits in a mail.' })
  mailed!: boolean;

  @Field(() => Int, { nullable: true, description: `${UNTIL_GUARANTEE}.` })
  guaranteedWithin!: number | null;
}

@ObjectType('ChestPrizeOdds')
export class PrizeOdds extends DrawnPrize {
  @Field(() => Float, { description: 'From 0 to 1, in an opening that the guarantee does not decide.' })
  chance!: number;

  @Field(() => Float, { description: 'Its share of all openings in the long run, guarantee included.' })
  overallChance!: number;
}

@ObjectType()
export class ChestOdds {
  @Field(() => [PrizeOdds])
  prizes!: PrizeOdds[];

  @Field(() => Int, { nullable: true, description: 'After so many misses in a row, the next prize is rare.' })
  guaranteeAfter!: number | null;

  @Field(() => Int, { nullable: true, description: `${UNTIL_GUARANTEE}, or without a player.` })
  guaranteedWithin!: number | null;
}
