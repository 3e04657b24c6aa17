import type { Command, Reactions } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { changeBag, readBag } from '../../../features/economy/bag';
import { totalReward, type ItemUse } from '../../../features/economy/rewards';
import { LockedPlayer } from '../../../features/economy/player';
import { Consumable, Piece } from '../equipment';
import { say } from '../messages';
import type { CellInput } from './game-types';
import { refuseShortfalls, shortfallsOf } from './requirements';

/** All of them or none. */
export async function recycleItems(command: Command, characterId: string, cells: CellInput[]): Promise<ItemUse> {
  const player = await LockedPlayer.own(command, characterId);
  await changeBag(command, characterId, (bag) => {
    for (const { slot, itemId, quantity } of cells) bag.takeFrom(slot, itemId, quantity);
  });

  const currencies = [];
  for (const { itemId, quantity } of cells) {
    const { name, recycleValue } = command.release.get(Piece, itemId);
    if (!recycleValue) throw new Refusal('NOT_ALLOWED', say('notRecyclable', { name }), { itemId });
    const worth = totalReward({ currencies: [recycleValue] }, quantity);
    await player.reward(worth, { cause: 'RECYCLING', subjectId: itemId });
    currencies.push(...worth.currencies);
  }
  return { received: totalReward({ currencies }), bag: await readBag(command.tx, characterId) };
}

/** What the module adds to `useItem`: requirements, and a consumable's experience. */
export const consume: Reactions['itemUsed'] = async (command, { player, itemId, quantity }) => {
  const { release } = command;
  const item = release.get(Piece, itemId);
  refuseShortfalls(item.name, shortfallsOf(release, await player.character(), item));
  const experience = (release.find(Consumable, itemId)?.experience ?? 0) * quantity;
  await player.reward({ experience }, { cause: 'ITEM_USE', subjectId: itemId });
};
