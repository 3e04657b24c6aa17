import { Args, ArgsType, Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { isOnHold } from '../../../core/background';
import type { MutationContext } from '../../../graphql/context';
import { Constraint, Player } from '../../../graphql/directives/decorators';
import { Reward } from '../../economy/rewards';
import { lookUpCode, redeemCode } from './redeem-code';

@ArgsType()
class RedeemArgs {
  @Field(() => String, { description: 'As the player typed it. Case, width, spaces and dashes do not matter.' })
  @Constraint({ maxLength: 200 })
  code!: string;

  @Field(() => ID, { nullable: true, description: 'Not needed when the gift needs none, or there is only one.' })
  characterId?: string | null;

  @Field(() => ID, { description: 'Remembered for good: a repeat returns the first result and pays nothing.' })
  requestId!: string;
}

@ObjectType()
class RedeemedCode {
  @Field(() => Reward)
  reward!: Reward;
}

@Resolver()
export class RedeemResolver {
  @Mutation(() => RedeemedCode, { description: 'An unknown code is NOT_FOUND, and too many of those RATE_LIMITED.' })
  @Player()
  async redeemCode(@Args(() => RedeemArgs) { code, characterId }: RedeemArgs, @Ctx() context: MutationContext) {
    const found = await lookUpCode(context, code);
    const isHeld = await isOnHold(context.services);
    return { reward: await context.run((command) => redeemCode(command, found, isHeld, characterId)) };
  }
}
