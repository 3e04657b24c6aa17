import { Field, ObjectType } from 'type-graphql';
import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import { BagCellView, changeBag, readBag, type StackArgs } from '../bag';
import { Holder } from '../characters';
import { payReward } from './pay-reward';
import { Reward, totalReward } from './reward';
import { UsableItem } from './usable-item';

@ObjectType()
export class ItemUse {
  @Field(() => Reward)
  received!: Reward;

  @Field(() => [BagCellView])
  bag!: BagCellView[];
}

export async function useItem(command: Command, { characterId, slot, itemId, quantity }: StackArgs): Promise<ItemUse> {
  const holder = await Holder.player(command, characterId);
  const { useReward } = command.release.get(UsableItem, itemId);
  if (!useReward) throw new Refusal('NOT_ALLOWED', 'This item cannot be used.');

  const received = totalReward(useReward, quantity);
  await changeBag(command, characterId, (bag) => bag.takeFrom(slot, itemId, quantity));
  await payReward(command, holder, received, { cause: 'ITEM_USE', subjectId: itemId });
  return { received, bag: await readBag(command.tx, characterId) };
}
