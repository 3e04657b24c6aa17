import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { bagOf, StackArgs } from '../bag';
import { withWallets } from '../wallet';
import { ItemUse, useItem } from './use-item';

@Resolver()
export class ItemUseResolver {
  @Mutation(() => ItemUse, { description: 'Turns items into their `useReward`.' })
  @Player()
  useItem(@Args(() => StackArgs) stack: StackArgs, @Ctx() { run, actor }: MutationContext) {
    const { characterId } = stack;
    return run((command) => useItem(command, stack), withWallets(actor.id, characterId, bagOf(characterId)));
  }
}
