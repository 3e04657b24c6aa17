import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { MutationContext } from '../../../graphql/context';
import { Action, Batched, Help, Label, Requires, Shows } from '../../../graphql/directives/decorators';
import { withWallets } from '../wallet';
import { Grant, grantReward, GrantRewardArgs } from './grant-reward';

@Resolver()
export class GrantResolver {
  @Mutation(() => Grant, { description: 'For a purchase with real money, use `recordPayment`, which can be refunded.' })
  @Requires('economy.grant')
  @Batched()
  @Label('Grant reward', '发放奖励')
  @Help(
    'The player gets all of it at once, or nothing if the bag is full.',
    '玩家会立即获得全部奖励；背包已满时则不会发放任何内容。',
  )
  @Action({ on: 'Account', target: 'accountId', icon: 'gift' })
  @Shows({ own: ['balances'] })
  grantReward(@Args(() => GrantRewardArgs) args: GrantRewardArgs, @Ctx() { run }: MutationContext) {
    return run((command) => grantReward(command, args), withWallets(args.accountId, args.characterId));
  }
}
