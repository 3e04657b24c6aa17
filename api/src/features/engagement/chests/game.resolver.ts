import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { readerOver } from '../../../core/database';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player, Public } from '../../../graphql/directives/decorators';
import { Chest } from './chest';
import { guaranteedWithin, oddsOf } from './odds';
import { luckOf, openChest, planOpening } from './open-chest';
import { ChestOdds, OpenChestArgs, OpenedChest } from './types';

@Resolver()
export class ChestResolver {
  @Query(() => ChestOdds, { description: 'The odds by which the server draws. Show them before a player pays.' })
  @Public()
  async chestOdds(@IdArg('chestId') chestId: string, @Ctx() { release, actor, services }: Context): Promise<ChestOdds> {
    const chest = release.get(Chest, chestId);
    const { guaranteeAfter } = chest;
    const isCounted = actor.kind === 'PLAYER' && guaranteeAfter !== null;
    const luck = isCounted && (await luckOf(readerOver(services.db.client), actor.id, chestId));
    return {
      prizes: oddsOf(chest),
      guaranteeAfter,
      guaranteedWithin: luck ? guaranteedWithin(chest, luck.misses) : null,
    };
  }

  @Mutation(() => OpenedChest, { description: "Takes the chest's price or its item, and draws." })
  @Player()
  openChest(@Args(() => OpenChestArgs) args: OpenChestArgs, @Ctx() { run, actor, services }: MutationContext) {
    return run((command) => openChest(command, services.keys, args), planOpening(actor.id, args));
  }
}
