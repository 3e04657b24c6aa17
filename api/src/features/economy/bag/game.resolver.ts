import { Args, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { Command } from '../../../core/command';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { Holder, PlayerCharacter } from '../../players/characters';
import type { Bag } from './bag';
import { changeBag, readBag } from './stored-bag';
import { BagCellView, MoveArgs, StackArgs } from './types';

const inOwnBag = (characterId: string, change: (bag: Bag) => void) => async (command: Command) => {
  await Holder.player(command, characterId);
  return changeBag(command, characterId, change);
};

@Resolver(() => PlayerCharacter)
export class OwnBagResolver {
  @FieldResolver(() => [BagCellView])
  bag(@Root() { id }: PlayerCharacter, @Ctx() { services }: Context) {
    return readBag(services.db.client, id);
  }

  @Mutation(() => [BagCellView], { description: 'Moves, splits, merges or swaps, by what the target cell holds.' })
  @Player()
  moveItem(@Args(() => MoveArgs) { characterId, from, to, quantity }: MoveArgs, @Ctx() { run }: MutationContext) {
    return run(inOwnBag(characterId, (bag) => bag.move(from, to, quantity)));
  }

  @Mutation(() => [BagCellView], { description: 'Merges stacks and packs them from the first cell.' })
  @Player()
  tidyBag(@IdArg('characterId') characterId: string, @Ctx() { run }: MutationContext) {
    return run(inOwnBag(characterId, (bag) => bag.tidy()));
  }

  @Mutation(() => [BagCellView])
  @Player()
  discardItem(
    @Args(() => StackArgs) { characterId, slot, itemId, quantity }: StackArgs,
    @Ctx() { run }: MutationContext,
  ) {
    return run(inOwnBag(characterId, (bag) => bag.takeFrom(slot, itemId, quantity)));
  }
}
