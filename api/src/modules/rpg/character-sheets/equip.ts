import type { Command } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { changeBag } from '../../../features/economy/bag';
import { Piece } from '../equipment';
import { say } from '../messages';
import { refuseShortfalls, shortfallsOf } from './requirements';
import { changeSheet, lockHero, replacing } from './stored-sheet';
import type { CharacterSheet } from './types';

/** What the slot held goes into the bag, which has room for it unless the piece came off a stack. */
export async function equipItem(
  command: Command,
  characterId: string,
  cell: number,
  itemId: string,
): Promise<CharacterSheet> {
  const hero = await lockHero(command, characterId);
  const piece = command.release.get(Piece, itemId);
  const { slotId } = piece;
  if (!slotId) throw new Refusal('NOT_ALLOWED', say('notEquipment', { name: piece.name }));
  refuseShortfalls(piece.name, shortfallsOf(command.release, hero.character, piece));

  const { equipment } = hero.sheet;
  const replaced = equipment.find((worn) => worn.slotId === slotId);
  await changeBag(command, characterId, (bag) => {
    bag.takeFrom(cell, itemId, 1);
    if (replaced) bag.putBack(replaced.itemId);
  });
  return changeSheet(command, hero, { equipment: replacing(equipment, 'slotId', slotId, { slotId, itemId }) });
}

export async function unequipItem(command: Command, characterId: string, slotId: string): Promise<CharacterSheet> {
  const hero = await lockHero(command, characterId);
  const { equipment } = hero.sheet;
  const worn = equipment.find((piece) => piece.slotId === slotId);
  if (!worn) throw new Refusal('NOT_FOUND', say('slotEmpty', { slotId }));

  await changeBag(command, characterId, (bag) => bag.putBack(worn.itemId));
  return changeSheet(command, hero, { equipment: replacing(equipment, 'slotId', slotId) });
}
