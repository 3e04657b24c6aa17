import { Field, ObjectType } from 'type-graphql';
import type { Command } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { BagCellView, changeBag, readBag, type StackArgs } from '../bag';
import { Holder } from '../../players/characters';
import type { Feature } from '../../../hooks/feature';
import { payReward } from './pay-reward';
import { Reward, totalReward } from './reward';
import { UsableItem } from './usable-item';

declare module '../../../hooks/feature' {
  interface Feature {
    /** Runs once the items have left the bag, and may refuse. */
    onItemUsed?(command: Command, holder: Holder, itemId: string, quantity: number): Promise<void>;
  }
}

@ObjectType()
export class ItemUse {
  @Field(() => Reward)
  received!: Reward;

  @Field(() => [BagCellView])
  bag!: BagCellView[];
}

export async function useItem(
  command: Command,
  features: Feature[],
  { characterId, slot, itemId, quantity }: StackArgs,
): Promise<ItemUse> {
  const holder = await Holder.player(command, characterId);
  const { useReward } = command.release.get(UsableItem, itemId);
  if (!useReward) throw new Refusal('NOT_ALLOWED', 'This item cannot be used.');

  const received = totalReward(useReward, quantity);
  await changeBag(command, characterId, (bag) => bag.takeFrom(slot, itemId, quantity));
  for (const feature of features) await feature.onItemUsed?.(command, holder, itemId, quantity);
  await payReward(command, holder, received, { cause: 'ITEM_USE', subjectId: itemId });
  return { received, bag: await readBag(command.tx, characterId) };
}
