import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { IdArg, IntArg, stack } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Player } from '../../../graphql/directives/decorators';
import { PlayerCharacter } from '../../../features/players/characters';
import { ItemUse } from '../../../features/economy/rewards';
import { enterMap } from './enter-map';
import { equipItem, unequipItem } from './equip';
import { BuyArgs, CellInput, PaidArgs } from './game-types';
import { buyNextTier, buyOutfit, raiseSkill, wearOutfit } from './grow';
import { recycleItems } from './spend-items';
import { sheetOf } from './stored-sheet';
import { CharacterSheet } from './types';

function CellsArg() {
  return stack(
    Arg('cells', () => [CellInput]),
    Constraint({ minItems: 1, maxItems: 100 }),
  );
}

@Resolver(() => PlayerCharacter)
export class OwnSheetResolver {
  @FieldResolver(() => CharacterSheet)
  sheet(@Root() character: PlayerCharacter, @Ctx() { services, release }: Context) {
    return sheetOf(services.db.client, release, character);
  }

  @Mutation(() => CharacterSheet, {
    description: 'Wears the piece in this cell of the bag. What it replaces goes into the bag.',
  })
  @Player()
  equipItem(
    @IdArg('characterId') id: string,
    @IntArg('slot') cell: number,
    @IdArg('itemId') itemId: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => equipItem(command, id, cell, itemId));
  }

  @Mutation(() => CharacterSheet, { description: 'Puts what is worn in an equipment slot into the bag.' })
  @Player()
  unequipItem(@IdArg('characterId') id: string, @IdArg('slotId') slotId: string, @Ctx() { run }: MutationContext) {
    return run((command) => unequipItem(command, id, slotId));
  }

  @Mutation(() => ItemUse, { description: 'Turns items into their `recycleValue`: all of them or none.' })
  @Player()
  recycleItems(
    @Args(() => PaidArgs) { characterId }: PaidArgs,
    @CellsArg() cells: CellInput[],
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => recycleItems(command, characterId, cells));
  }

  @Mutation(() => CharacterSheet)
  @Player()
  learnSkill(@Args(() => BuyArgs) args: BuyArgs, @IdArg('skillId') id: string, @Ctx() { run }: MutationContext) {
    return run((command) => raiseSkill(command, args, id, 'learn'));
  }

  @Mutation(() => CharacterSheet, { description: 'Raises a known skill by one level.' })
  @Player()
  upgradeSkill(@Args(() => BuyArgs) args: BuyArgs, @IdArg('skillId') id: string, @Ctx() { run }: MutationContext) {
    return run((command) => raiseSkill(command, args, id, 'upgrade'));
  }

  @Mutation(() => CharacterSheet)
  @Player()
  buyNextTier(@Args(() => BuyArgs) args: BuyArgs, @IdArg('lineId') id: string, @Ctx() { run }: MutationContext) {
    return run((command) => buyNextTier(command, args, id));
  }

  @Mutation(() => CharacterSheet)
  @Player()
  buyOutfit(@Args(() => BuyArgs) args: BuyArgs, @IdArg('outfitId') id: string, @Ctx() { run }: MutationContext) {
    return run((command) => buyOutfit(command, args, id));
  }

  @Mutation(() => CharacterSheet, { description: 'Without an outfit, takes the present one off.' })
  @Player()
  wearOutfit(
    @IdArg('characterId') id: string,
    @Arg('outfitId', () => ID, { nullable: true }) outfitId: string | null | undefined,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => wearOutfit(command, id, outfitId ?? null));
  }

  @Mutation(() => PlayerCharacter, { description: 'A refusal lists what is `missing`.' })
  @Player()
  enterMap(@IdArg('characterId') id: string, @IdArg('mapId') mapId: string, @Ctx() { run }: MutationContext) {
    return run((command) => enterMap(command, id, mapId));
  }
}
