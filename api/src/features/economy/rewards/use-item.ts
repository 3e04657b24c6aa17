import { Field, ObjectType } from 'type-graphql';
import { trigger, type Command } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { LockedPlayer } from '../player';
import { BagCellView, type StackArgs } from '../bag';
import { Reward, totalReward } from './reward';
import { UsableItem } from './usable-item';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** The items have left the bag, and their reward is still to be paid. */
    itemUsed: { player: LockedPlayer; itemId: string; quantity: number };
  }
}

@ObjectType()
export class ItemUse {
  @Field(() => Reward)
  received!: Reward;

  @Field(() => [BagCellView])
  bag!: BagCellView[];
}

export async function useItem(command: Command, { characterId, slot, itemId, quantity }: StackArgs): Promise<ItemUse> {
  const player = await LockedPlayer.own(command, characterId);
  const { useReward } = command.release.get(UsableItem, itemId);
  if (!useReward) throw new Refusal('NOT_ALLOWED', say('itemNotUsable'));

  const received = totalReward(useReward, quantity);
  await player.bag((bag) => bag.takeFrom(slot, itemId, quantity));
  await trigger(command, 'itemUsed', { player, itemId, quantity });
  await player.reward(received, { cause: 'ITEM_USE', subjectId: itemId });
  return { received, bag: await player.bag() };
}
