import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { StackArgs } from '../bag';
import { ItemUse, useItem } from './use-item';

@Resolver()
export class ItemUseResolver {
  @Mutation(() => ItemUse, { description: 'Turns items into their `useReward`.' })
  @Player()
  useItem(@Args(() => StackArgs) stack: StackArgs, @Ctx() { run }: MutationContext) {
    return run((command) => useItem(command, stack));
  }
}
