import { Args, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { Command } from '../../../core/command';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { charactersOf, Holder, PlayerCharacter } from '../../players/characters';
import type { Bag } from './bag';
import { bagOf, changeBag, readBag } from './stored-bag';
import { BagCellView, MoveArgs, StackArgs } from './types';

function inOwnBag({ run, actor }: MutationContext, characterId: string, change: (bag: Bag) => void) {
  const work = async (command: Command) => {
    await Holder.own(command, characterId);
    return changeBag(command, characterId, change);
  };
  return run(work, { accountId: actor.id, reads: [charactersOf(actor.id), bagOf(characterId)] });
}

@Resolver(() => PlayerCharacter)
export class OwnBagResolver {
  @FieldResolver(() => [BagCellView])
  bag(@Root() { id }: PlayerCharacter, @Ctx() { services }: Context) {
    return readBag(services.db.client, id);
  }

  @Mutation(() => [BagCellView], { description: 'Moves, splits, merges or swaps, by what the target cell holds.' })
  @Player()
  moveItem(@Args(() => MoveArgs) { characterId, from, to, quantity }: MoveArgs, @Ctx() context: MutationContext) {
    return inOwnBag(context, characterId, (bag) => bag.move(from, to, quantity));
  }

  @Mutation(() => [BagCellView], { description: 'Merges stacks and packs them from the first cell.' })
  @Player()
  tidyBag(@IdArg('characterId') characterId: string, @Ctx() context: MutationContext) {
    return inOwnBag(context, characterId, (bag) => bag.tidy());
  }

  @Mutation(() => [BagCellView])
  @Player()
  discardItem(
    @Args(() => StackArgs) { characterId, slot, itemId, quantity }: StackArgs,
    @Ctx() context: MutationContext,
  ) {
    return inOwnBag(context, characterId, (bag) => bag.takeFrom(slot, itemId, quantity));
  }
}
