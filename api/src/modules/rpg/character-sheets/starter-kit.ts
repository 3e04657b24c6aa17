import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { LockedPlayer } from '../../../features/economy/player';
import { Piece } from '../equipment';
import { Skill } from '../growth';
import { payOrMail } from '../../../features/messages/mail';
import { StarterKit } from '../maps';
import { shortfallsOf } from './requirements';
import { blankSheet, replacing, writeSheet } from './stored-sheet';

export async function giveStarterKit(command: Command, character: Character): Promise<void> {
  const { tx, release } = command;
  const { mapId, equipmentIds, skillIds, reward } = release.settings(StarterKit);
  if (mapId) await tx.character.update({ where: { id: character.id }, data: { mapId } });
  if (!character.hasStarterKit) return;

  const sheet = blankSheet(character.id);
  const suits = (row: Piece | Skill) => shortfallsOf(release, character, row).length === 0;
  for (const { id: itemId, slotId } of equipmentIds
    .map((id) => release.get(Piece, id))
    .filter(suits)
    .reverse()) {
    if (slotId) sheet.equipment = replacing(sheet.equipment, 'slotId', slotId, { slotId, itemId });
  }
  for (const { id: skillId } of skillIds.map((id) => release.get(Skill, id)).filter(suits)) {
    sheet.skills = replacing(sheet.skills, 'skillId', skillId, { skillId, level: 1 });
  }
  if (sheet.equipment.length + sheet.skills.length > 0) await writeSheet(tx, sheet);
  if (reward) {
    const player = new LockedPlayer(command, character.accountId, character);
    await payOrMail(command, player, reward, { cause: 'STARTER_KIT' }, ['Starter kit', '新手礼包']);
  }
}
