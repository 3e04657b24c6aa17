import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { requireAsShown, type Command } from '../../../core/command';
import { say } from '../../../core/messages';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Help, Label, Requires, Shows } from '../../../graphql/directives/decorators';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { releaseOfPlayer } from '../../players/accounts';
import { findOwner, lockLivingCharacter } from '../../players/characters';
import { requireWithinCeiling } from '../wallet';
import { Item } from './item';
import { changeBag, readBag } from './stored-bag';
import { BagCellConnection, StackArgs } from './types';

async function listCells(context: Context, characterId: string, page: PageArgs) {
  const stored = await readBag(context.services.db.client, characterId);
  const owner = await findOwner(context.services, characterId);
  const release = owner ? await releaseOfPlayer(context, owner.accountId) : context.release;
  const cells = stored.map((cell) => ({ ...cell, published: release.find(Item, cell.itemId) !== undefined }));
  return pageInMemory(cells, page, ({ slot }) => [slot]);
}

async function removeItem(command: Command, { characterId, slot, itemId, quantity }: StackArgs): Promise<boolean> {
  requireWithinCeiling(command.actor, [quantity]);
  await lockLivingCharacter(command, characterId);
  await changeBag(command, characterId, (bag) => {
    const held = bag.cells.get(slot);
    if (held?.itemId === itemId) {
      const count = held.quantity;
      requireAsShown(command, { quantity: count }, () => say('cellChangedSinceShown', { slot, count }));
    }
    bag.takeFrom(slot, itemId, quantity);
  });
  command.describe({ movedValue: true });
  return true;
}

@Resolver()
export class BagResolver {
  @Query(() => BagCellConnection)
  @Requires('economy.read')
  bagCells(@IdArg('characterId') id: string, @Args(() => PageArgs) page: PageArgs, @Ctx() context: Context) {
    return listCells(context, id, page);
  }

  @Mutation(() => Boolean)
  @Requires('economy.grant')
  @Label('Remove item', '移除物品')
  @Help('Takes it out of the bag at once, with nothing in return.', '立即从背包中移除，不作任何补偿。')
  @Shows({ own: ['quantity'] })
  removeItem(@Args(() => StackArgs) stack: StackArgs, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => removeItem(command, stack));
  }
}
